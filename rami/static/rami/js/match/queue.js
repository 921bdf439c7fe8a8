// The changes that the server has not yet taken, oldest first. Each is `{id, match, type, …}`, safe to send twice:
//   start    {names, players, club, rules, teams, dealer, playedAt, rematchOf}; `players` holds ids where known
//   add      {round, number, after, players}; `round` is the id that it will have, and `players` is as in tally.js
//   correct  {round, number, players, original}; `original` is the fingerprint of what the person saw
//   remove   {round, number, original}
//   decks    {decks}
//   finish   {}
// One that the server refused has an `error`, and holds up the later ones of its match.
// One without may be on its way at any moment, so it is never edited: a change of mind is a further operation.
import { randomId } from "../shared/dom.js";
import { provisional } from "./provisional.js";
import { changed, forgetMatch, keptIds, recall, remember, savedMatch } from "./store.js";
import { fingerprint, toEntries } from "./tally.js";

export const queue = () => recall("queue") ?? [];

export const unsent = (matchId) => queue().filter(({ match }) => match === matchId);

export const unsentIds = () => [...new Set(queue().map(({ match }) => match))];

/** The match with its unsent changes, or null if this phone does not have it. */
export function matchOf(id) {
  const match = provisional(savedMatch(id), unsent(id));
  const rematch = queue().find(({ rematchOf }) => rematchOf === id)?.match;
  return match && rematch ? { ...match, rematch } : match;
}

/** The last played first. */
export const allMatches = () =>
  [...new Set([...keptIds(), ...unsentIds()])]
    .map(matchOf)
    .filter(Boolean)
    .sort((a, b) => Date.parse(b.played_at) - Date.parse(a.played_at));

function write(operations) {
  remember("queue", operations.length ? operations : null);
  changed();
}

/** The ids of the saved rounds that come before this number: a new round's `after`. */
export function roundsBefore(matchId, number) {
  const saved = savedMatch(matchId)?.rounds ?? [];
  const shown = matchOf(matchId)?.rounds.slice(0, number - 1) ?? [];
  return shown.flatMap(({ id }) => (saved.some((round) => round.id === id) ? [id] : []));
}

/** A new round moves up for each one that it came after and that has been removed since. */
export function movedUp({ number, after = [] }, { rounds }) {
  const left = after.filter((id) => rounds.some((round) => round.id === id));
  return { number: number - after.length + left.length, after: left };
}

/** Returns the operation's id. */
export function enqueue(operation) {
  const id = randomId();
  const after = operation.type === "add" ? roundsBefore(operation.match, operation.number) : undefined;
  write([...queue(), { id, ...operation, after }]);
  foldIntoRefused(operation.match);
  return id;
}

export const amend = (id, changes) => write(queue().map((each) => (each.id === id ? { ...each, ...changes } : each)));

export const drop = (id) => write(queue().filter((each) => each.id !== id));

export function refuse(operation, error) {
  amend(operation.id, { error });
  foldIntoRefused(operation.match);
}

/** Throw away a refused operation. The rounds after it move up, unless another phone's round took its number. */
export function discard({ id, match, type, number }) {
  if (type === "start") return discardMatch(match);
  drop(id);
  if (type === "add" && number > savedMatch(match)?.round_count) renumber(match);
}

export function discardMatch(id) {
  forgetMatch(id);
  write(queue().filter(({ match }) => match !== id));
}

/** Give a match's unsent rounds the numbers that follow the server's last, and let them be sent again. */
export function renumber(matchId) {
  let count = savedMatch(matchId)?.round_count ?? 0;
  const numbered = (operation) => {
    if (operation.match !== matchId) return operation;
    if (operation.type === "remove") count -= 1;
    return operation.type === "add" ? { ...operation, number: ++count, after: [], error: undefined } : operation;
  };
  write(queue().map(numbered));
}

/** A refused round is known not to be saved, so a later correction or removal of it takes its place. */
function foldIntoRefused(matchId) {
  const [refused, ...rest] = unsent(matchId);
  // Without access, nothing is known: an earlier attempt may have got through.
  if (!refused?.players || !refused.round || ![400, 409].includes(refused.error?.status)) return;
  const decks = refused.error.code === "too_many_copies" && rest.find(({ type }) => type === "decks");
  if (decks) {
    // The second deck is what lets the round through, so it goes first.
    write([decks, ...queue().filter(({ id }) => id !== decks.id)]);
    amend(refused.id, { error: undefined });
  }
  const later = rest.filter(({ round }) => round === refused.round);
  if (!later.length) return;
  const { type, players } = later.at(-1);
  const buildsOnIt = later[0].original === fingerprint(toEntries(refused.players, savedMatch(matchId).rules));
  const original = buildsOnIt ? refused.original : later[0].original;
  for (const { id } of later) drop(id);
  if (refused.type !== "add") amend(refused.id, { type, players, original, error: undefined });
  else if (type !== "remove") amend(refused.id, { players, error: undefined });
  else {
    // The rounds entered between it and its removal were numbered as coming after it.
    const between = rest.slice(0, rest.indexOf(later.at(-1)));
    for (const { id, number } of between.filter((each) => each.type === "add")) amend(id, { number: number - 1 });
    drop(refused.id);
  }
}
