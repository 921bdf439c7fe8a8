// Bringing what an earlier release stored in this browser up to the format of store.js.
import { storage } from "../shared/storage.js";
import { newDraft } from "./draft.js";
import { enqueue } from "./queue.js";
import { isSafe, remember } from "./store.js";
import { fingerprint } from "./tally.js";

// Format 1: MATCH:outbox, a list of unsent rounds, and MATCH:draft:PLACE. All were `{id, number, players}`.
const first = storage("rami:1:");

function upgradeOutbox(match, rounds) {
  for (const { id, number, players } of rounds) enqueue({ type: "add", match, round: id, number, players });
  return "queue";
}

function upgradeDraft(match, place, { number, players, original }) {
  const entryOf = ([seat, cardsOrScore, hand, sat_out]) =>
    hand ? { seat, melded: cardsOrScore, hand, sat_out } : { seat, score: cardsOrScore, hand, sat_out };
  const draft = newDraft(Object.keys(players).map(Number), players);
  const name = `draft:${match}:${place}`;
  remember(name, { ...draft, number, original: original && fingerprint(JSON.parse(original).map(entryOf)) });
  return name;
}

export function upgradeStorage() {
  for (const name of first.names()) {
    const [match, kind, place] = name.split(":");
    const stored = first.recall(name);
    if (!stored) continue;
    const now = kind === "outbox" ? upgradeOutbox(match, stored) : upgradeDraft(match, place, stored);
    if (isSafe(now)) first.remember(name, null);
  }
}
