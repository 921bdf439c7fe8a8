// Asking whether the server is there before leaving the page. If it is not, the browser's error page would be all that
// is left, with no way back over plain HTTP.
import { closeButton, openDialog } from "./dialog.js";
import { element } from "./dom.js";
import { _ } from "./i18n.js";

const TIMEOUT_MS = 4000;

export async function serverAnswers() {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), TIMEOUT_MS);
  try {
    const reply = await fetch("/healthz", { cache: "no-store", signal: stop.signal });
    // A proxy's error page, or a captive portal's, is not JSON.
    return "status" in (await reply.json());
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}

/** `buttons` offer what can be done without it. */
export function sayServerIsAway(...buttons) {
  const advice = _("That needs the server, which is not answering. Try again in a moment.");
  openDialog(_("No server"), element("p", {}, advice), buttons, closeButton());
}
