// Long polling for changes, for as long as the page is open.
const WAIT_SECONDS = 25;
const RETRY_MS = 2000;
// A browser has six connections to a host, so a hidden tab holds none: it only asks now and then.
const HIDDEN_MS = 20_000;
let stop = new AbortController();

/**
 * Follow a match or a game. `call` asks for it, `hear` takes each reply, and `version` tells the newest one heard.
 * `state` says whether the server is `connected`, and is told when it has `shutOut` this visitor.
 */
export async function watch({ call, hear, state, version }) {
  addEventListener("offline", () => hear({}));
  document.addEventListener("visibilitychange", askAgain);
  addEventListener("online", askAgain);
  askAgain();
  while (true) {
    stop = new AbortController();
    // After a break, ask without waiting, so as to know at once that the server is back.
    const wait = state.connected && !state.shutOut && !document.hidden ? WAIT_SECONDS : 0;
    const [asked, known] = [Date.now(), version()];
    const reply = await call("GET", `?after=${known}&wait=${wait}`, undefined, { seconds: wait + 6, stop });
    if (stop.signal.reason === "woken") continue;
    if (reply.data || reply.error) state.shutOut = reply.status ?? false;
    stop = new AbortController();
    hear(reply);
    const hasChanged = reply.data && (wait === 0 || reply.data.version > known);
    if (document.hidden) await pause(HIDDEN_MS);
    else if (!hasChanged) await pause(state.shutOut ? 5 * RETRY_MS : asked + RETRY_MS - Date.now());
  }
}

const pause = (ms) =>
  new Promise((resolve) => {
    setTimeout(resolve, stop.signal.aborted ? 0 : ms);
    stop.signal.addEventListener("abort", resolve);
  });

/** Drop the wait that is under way. A phone that slept holds a dead connection, and has lost its wake lock. */
export function askAgain() {
  stop.abort("woken");
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}
