// Long polling for changes, for as long as the page is open.
const WAIT_SECONDS = 25;
const RETRY_MS = 2000;
let stop = new AbortController();

/**
 * Follow a match or a game. `call` asks for it, `hear` takes each reply, and `version` tells the newest one heard.
 * `state` says whether the server is `connected`, and is told when it has `shutOut` this visitor.
 */
export async function watch({ call, hear, state, version }) {
  addEventListener("offline", () => hear({}));
  while (true) {
    stop = new AbortController();
    // After a break, ask without waiting, so as to know at once that the server is back.
    const wait = state.connected && !state.shutOut ? WAIT_SECONDS : 0;
    const asked = Date.now();
    const known = version();
    const reply = await call("GET", `?after=${known}&wait=${wait}`, undefined, { seconds: wait + 6, stop });
    if (stop.signal.reason === "woken") continue;
    if (reply.data || reply.error) state.shutOut = reply.status ?? false;
    hear(reply);
    const hasChanged = reply.data && (wait === 0 || reply.data.version > known);
    const pause = state.shutOut ? 5 * RETRY_MS : asked + RETRY_MS - Date.now();
    if (!hasChanged) await new Promise((resolve) => setTimeout(resolve, pause));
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
wake();
