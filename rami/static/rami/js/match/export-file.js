// The matches that have unsent changes, as a JSON export that the importer takes: the way out if they cannot be sent.
import { matchOf, unsent, unsentIds } from "./queue.js";
import { teamsOf } from "./sides.js";
import { toEntries, toRequest } from "./tally.js";

const entryOf = (entry) => ({ seat: entry.seat, score: entry.score, ...toRequest(entry) });

function exported(id) {
  const match = matchOf(id);
  if (!match) return [];
  const operations = unsent(id);
  const isInMatch = (id) => match.rounds.some((round) => round.id === id);
  const isRemoved = (id) => operations.some(({ type, round }) => type === "remove" && round === id);
  // Rounds that another phone's got ahead of, or that came after the end, go last so that none is lost.
  const leftOver = operations
    .filter(({ type, round }) => type === "add" && !isInMatch(round) && !isRemoved(round))
    .map(({ players }) => ({ dealer: match.dealer, entries: toEntries(players, match.rules) }));
  const rounds = [...match.rounds, ...leftOver];
  return {
    // The importer skips an id that the club has, so a match that the server holds in part takes another.
    id: operations[0].type === "start" ? id : operations[0].id,
    mode: "table",
    played_at: match.played_at,
    note: match.note,
    rules: match.rules,
    stopped: ["early", "imported"].includes(match.ended) ? match.ended : "",
    first_dealer: rounds[0]?.dealer ?? match.dealer,
    seats: match.seats.map(({ name, place, starting_score, left }) => ({ name, place, starting_score, left })),
    teams: teamsOf(match),
    rounds: rounds.map(({ dealer, entries }) => ({ dealer, entries: entries.map(entryOf) })),
  };
}

export const unsentAsExport = () => ({ kind: "rami500 matches", format: 2, matches: unsentIds().flatMap(exported) });
