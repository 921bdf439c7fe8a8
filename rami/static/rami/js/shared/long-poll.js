// Long polling for changes, for as long as the page is open.
const WAIT_SECONDS = 25;
const RETRY_MS = 2000;
// A browser has six connections to a host, so a hidden tab holds none: it only asks now and then.
const HIDDEN_MS = 20_000;
// For each thing that is followed, how to drop its wait.
const wakers = [];

/**
 * Follow a match, a game or a list. `call` asks for it, `hear` takes each reply, and `version` tells the newest one heard.
 * `state` says whether the server is `connected`, and is told when it has `shutOut` this visitor.
 * `isAttended` tells whether a wait is worth a connection.
 */
export async function watch({ call, hear, state, version, isAttended = () => !document.hidden }) {
  let stop;
  const wake = () => stop.abort("woken");
  wakers.push(wake);
  addEventListener("offline", () => hear({}));
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  while (true) {
    stop = new AbortController();
    // After a break, ask without waiting, so as to know at once that the server is back.
    const wait = state.connected && !state.shutOut && isAttended() ? WAIT_SECONDS : 0;
    const [asked, known] = [Date.now(), version()];
    const reply = await call("GET", `?after=${known}&wait=${wait}`, undefined, { seconds: wait + 6, stop });
    if (stop.signal.reason === "woken") continue;
    if (reply.data || reply.error) state.shutOut = reply.status ?? false;
    stop = new AbortController();
    hear(reply);
    const hasChanged = reply.data && (wait === 0 || reply.data.version > known);
    if (!isAttended()) await pause(HIDDEN_MS, stop);
    else if (!hasChanged) await pause(state.shutOut ? 5 * RETRY_MS : asked + RETRY_MS - Date.now(), stop);
  }
}

const pause = (ms, { signal }) =>
  new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", resolve);
  });

/** Drop the waits that are under way. A phone that slept holds a dead connection. */
export function askAgain() {
  for (const wake of wakers) wake();
}
