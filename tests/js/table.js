// A match that this phone and another both keep the score of.
import { beforeEach } from "node:test";
import { api, phone } from "./server.js";

const { enqueue, matchOf, queue } = await import("../../rami/static/rami/js/match/queue.js");
const { keepMatch, remember } = await import("../../rami/static/rami/js/match/store.js");
const { blankPlayer, fingerprint } = await import("../../rami/static/rami/js/match/tally.js");

export const NAMES = ["Anne", "Bruno", "Chloé"];
export const typed = (scores) => ({ ...scores.map((score) => ({ ...blankPlayer(), typed: String(score) })) });
export const entries = (scores) => scores.map((score, seat) => ({ player: NAMES[seat], score }));
export const scoresOf = ({ rounds }) => rounds.map(({ entries }) => entries.map(({ score }) => score));
export const errors = () => queue().map(({ error }) => error?.code);

/** A match that this phone has heard of, with the ways in which this phone and another change it. */
export async function table(...rounds) {
  let match = await api("POST", "matches/", { players: NAMES });
  for (const scores of rounds) match = await api("POST", `matches/${match.id}/rounds/`, { entries: entries(scores) });
  keepMatch(match);
  return handleOn(match.id);
}

export function handleOn(match) {
  const onRound = (type, number, more) => {
    const { id, entries } = matchOf(match).rounds[number - 1];
    enqueue({ type, match, round: id, number, original: fingerprint(entries), ...more });
  };
  const other = (method, path = "", body = undefined) => api(method, `matches/${match}/${path}`, body);
  return {
    id: match,
    add: (scores, players = typed(scores)) =>
      enqueue({ type: "add", match, round: crypto.randomUUID(), number: matchOf(match).round_count + 1, players }),
    correct: (number, scores) => onRound("correct", number, { players: typed(scores) }),
    remove: (number) => onRound("remove", number),
    other,
    otherRemoves: async (number) => other("DELETE", `rounds/${number}/?version=${(await other("GET")).version}`),
    saved: async () => scoresOf(await other("GET")),
  };
}

beforeEach(() => {
  remember("queue", null);
  Object.assign(phone, { fate: () => "arrives", loggedIn: true });
});
