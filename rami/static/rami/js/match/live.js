// Waiting for news, for as long as the page is open.
import { call } from "./api.js";
import { hear, state } from "./state.js";

const WAIT = 25;
const RETRY_MS = 2000;
let stop = new AbortController();

export async function watch() {
  while (true) {
    stop = new AbortController();
    // After a break, ask without waiting, so as to know at once that the server is back.
    const wait = state.connected && !state.shutOut ? WAIT : 0;
    const asked = Date.now();
    const version = state.match.version;
    const reply = await call("GET", `?after=${version}&wait=${wait}`, undefined, { seconds: wait + 6, stop });
    if (stop.signal.reason === "woken") continue;
    if (reply.match || reply.error) state.shutOut = reply.status ?? false;
    hear(reply);
    const hadNews = reply.match && (wait === 0 || reply.match.version > version);
    const pause = state.shutOut ? 5 * RETRY_MS : asked + RETRY_MS - Date.now();
    if (!hadNews) await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** A phone that slept holds a dead connection, and has lost its wake lock. */
function wake() {
  if (document.hidden) return;
  stop.abort("woken");
  navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("offline", () => hear({}));
wake();
