// Rounds that the server has not yet taken. Each keeps its id and number, so sending it twice is harmless.
import { toRequest, toRound } from "./draft.js";
import { call, changed, hear, recall, remember, state } from "./state.js";

const RETRY_MS = 3000;
let sending = null;

export const unsent = () => recall("outbox") ?? [];

function store(drafts) {
  remember("outbox", drafts.length ? drafts : null);
  changed();
}

/** Add a round, or put it in the place of another. */
export function put(draft, replaces = draft.id) {
  const drafts = unsent();
  const index = drafts.findIndex((other) => other.id === replaces);
  drafts[index < 0 ? drafts.length : index] = draft;
  store(drafts);
}

export const drop = (id) => store(unsent().filter((draft) => draft.id !== id));

/** Throw a round away. Those after it move up, unless another phone's round took its number. */
export function discard(id) {
  const gone = unsent().find((draft) => draft.id === id);
  const leavesGap = gone?.number > state.match.round_count;
  const moved = (draft) => (leavesGap && draft.number > gone.number ? { ...draft, number: draft.number - 1 } : draft);
  store(
    unsent()
      .filter((draft) => draft.id !== id)
      .map(moved),
  );
}

/** Give the waiting rounds the numbers that follow the server's last. */
export function renumber(first = state.match.round_count + 1) {
  store(unsent().map((draft, index) => ({ ...draft, number: first + index, error: undefined })));
}

/**
 * Saved rounds, then the unsent ones with provisional totals.
 * An unsent round is left out if another phone has taken its number, or the match is over.
 */
export function allRounds() {
  const { rounds, seats, status, round_count: count } = state.match;
  if (status === "finished") return rounds;
  const totals = seats.map((seat) => seat.total);
  const waiting = unsent().filter((draft) => draft.number > count && !rounds.some((round) => round.id === draft.id));
  const provisional = waiting.map(toRound);
  for (const entry of provisional.flatMap((round) => round.entries)) {
    totals[entry.seat] += entry.score;
    entry.total = totals[entry.seat];
  }
  return [...rounds, ...provisional];
}

export const nextNumber = () => Math.max(state.match.round_count, ...unsent().map((draft) => draft.number)) + 1;

/** Send in order, stopping at the first round that needs a person or the network. */
export function send() {
  sending ??= sendAll().finally(() => {
    sending = null;
  });
  return sending;
}

async function sendAll() {
  for (let [draft] = unsent(); draft && !draft.error; [draft] = unsent()) {
    const reply = await call("POST", "rounds/", { id: draft.id, number: draft.number, entries: toRequest(draft) });
    // Both versions must be at hand before a person is asked to choose.
    if (reply.error?.code === "round_exists") hear(await call("GET", ""));
    const stillWaiting = unsent().some((other) => other.id === draft.id);
    if (reply.data) drop(draft.id);
    else if (reply.error?.code === "round_skipped") renumber(reply.error.meta.expected);
    else if (stillWaiting && [400, 409].includes(reply.status)) put({ ...draft, error: reply.error });
    hear(reply);
    if (!reply.data && ![400, 409].includes(reply.status)) return;
  }
}

setInterval(send, RETRY_MS);
addEventListener("online", send);
