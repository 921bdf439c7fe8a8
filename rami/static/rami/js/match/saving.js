// From a finished draft to the server, and what to do when the server says no.
import { randomId } from "../dom.js";
import { call } from "./api.js";
import { openRound } from "./details.js";
import { fingerprint, toRequest } from "./draft.js";
import * as outbox from "./outbox.js";
import { say } from "./page.js";
import { goTo, toBoard } from "./places.js";
import { chooseBetween } from "./rival.js";
import { changed, hear, keep, state } from "./state.js";

// Long enough for a refusal to come back while the cards are still on screen.
const PATIENCE_MS = 1200;

const savedRound = (id) => state.match.rounds.find((round) => round.id === id);

/** Save the draft that is kept under `name`. */
export async function save(draft, name) {
  if (savedRound(draft.id)) return correct(draft, name);
  // An edit gets a new id: had the first version got through unheard, the server would ignore this one.
  const queued = { ...draft, id: randomId(), error: undefined };
  outbox.put(queued, draft.id);
  keep(name, null);
  await Promise.race([outbox.send(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  const refused = outbox.unsent().find((other) => other.id === queued.id && other.error);
  if (refused?.error.code === "round_exists" || !refused) toBoard();
  if (refused) resolve(refused);
}

/** Put a round that the server refused in front of the person. */
export function resolve(draft) {
  if (draft.error.code !== "round_exists") return goTo(draft.id);
  const theirs = state.match.rounds[draft.number - 1];
  const asNext = () => {
    outbox.renumber();
    outbox.send();
  };
  if (!theirs) return asNext();
  chooseBetween(theirs, draft, {
    keepTheirs: () => outbox.drop(draft.id),
    useMine: async () => {
      const reply = await replace(theirs, draft);
      if (reply.match) outbox.drop(draft.id);
      else openRound(savedRound(theirs.id) ?? theirs, reply.error?.detail ?? say("needsServer"));
    },
    keepBoth: asNext,
  });
}

/** Replace `seen` with the draft, unless it has changed since the person saw it. */
async function replace(seen, draft) {
  const round = savedRound(seen.id);
  if (!round || fingerprint(round) !== fingerprint(seen)) return { error: { detail: say("changedMeanwhile") } };
  const reply = await call("PUT", `rounds/${round.number}/`, {
    entries: toRequest(draft),
    version: state.match.version,
  });
  hear(reply.error?.code === "stale_version" ? await call("GET", "") : reply);
  return reply;
}

async function correct(draft, name) {
  const round = savedRound(draft.id);
  const done = () => {
    keep(name, null);
    toBoard();
  };
  if (draft.original && draft.original !== fingerprint(round)) {
    const useMine = () => correct({ ...draft, original: fingerprint(round) }, name);
    return chooseBetween(round, draft, { keepTheirs: done, useMine });
  }
  const reply = await replace(round, draft);
  if (reply.match) return done();
  keep(name, { ...draft, error: reply.error ?? { detail: say("correctionKept") } });
  changed();
}
