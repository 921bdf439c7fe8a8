// Keeps the standings up to date while they are on the screen.
import { byId } from "./shared/dom.js";
import { redraw } from "./shared/redraw.js";

const EVERY_MS = 5000;
const TIMEOUT_MS = 20_000;

async function refresh() {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), TIMEOUT_MS);
  const reply = await fetch(location.href, { headers: { "X-Refresh": "yes" }, signal: stop.signal });
  // The session has lapsed, or the link was revoked. The page itself will say so.
  if (reply.redirected || reply.status === 404) return location.reload();
  if (!reply.ok) throw new Error(reply.status);
  const drawn = document.createElement("template");
  drawn.innerHTML = await reply.text();
  redraw(byId("live"), [...drawn.content.childNodes]);
  byId("stale").hidden = true;
}

async function keepFresh() {
  if (!document.hidden) await refresh().catch(() => (byId("stale").hidden = false));
  setTimeout(keepFresh, EVERY_MS);
}

setTimeout(keepFresh, EVERY_MS);
