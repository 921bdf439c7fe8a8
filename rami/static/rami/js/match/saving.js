// From a finished draft to the server, and what to do when the server says no.
import { whyNot } from "../shared/api.js";
import { randomId } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { chooseBetween } from "./conflict.js";
import { fingerprint, toRequest } from "./draft.js";
import { goTo, toBoard } from "./navigation.js";
import * as outbox from "./outbox.js";
import { openRound } from "./round-dialog.js";
import { call, changed, hear, remember, state } from "./state.js";

// Long enough for a refusal to come back while the cards are still on screen.
const PATIENCE_MS = 1200;

const savedRound = (id) => state.match.rounds.find((round) => round.id === id);

/** Save the draft that is kept under `name`. */
export async function save(draft, name) {
  if (savedRound(draft.id)) return correct(draft, name);
  // An edit gets a new id: had the first version got through unheard, the server would ignore this one.
  const queued = { ...draft, id: randomId(), error: undefined };
  outbox.put(queued, draft.id);
  remember(name, null);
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
      if (reply.data) outbox.drop(draft.id);
      else openRound(savedRound(theirs.id) ?? theirs, whyNot(reply));
    },
    keepBoth: asNext,
  });
}

/** Replace `seen` with the draft, unless it has changed since the person saw it. */
async function replace(seen, draft) {
  const round = savedRound(seen.id);
  if (!round || fingerprint(round) !== fingerprint(seen))
    return { error: { detail: _("Someone has just changed this round. Look at it again first.") } };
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
    remember(name, null);
    toBoard();
  };
  if (draft.original && draft.original !== fingerprint(round)) {
    const useMine = () => correct({ ...draft, original: fingerprint(round) }, name);
    return chooseBetween(round, draft, { keepTheirs: done, useMine });
  }
  const reply = await replace(round, draft);
  if (reply.data) return done();
  remember(name, {
    ...draft,
    error: reply.error ?? {
      detail: _("The server is not answering. Your correction is kept here: save it again in a moment."),
    },
  });
  changed();
}
