// A match as it will be once the queue has reached the server. Pure: queue.js lists the operations.
import { leader, nextDealer, winnerAfter } from "./rules.js";
import { bySide } from "./sides.js";
import { fingerprint, toEntries } from "./tally.js";

/** `saved` is the match as last heard from the server, or null if it was started on this phone and is not there yet. */
export function provisional(saved, operations) {
  // A result has no rounds to add up, and takes none.
  if (!operations.length || saved?.ended === "result") return saved;
  const start = operations.find(({ type }) => type === "start");
  if (!saved && !start) return null;
  const match = saved ? structuredClone(saved) : started(start);
  for (const operation of operations) {
    APPLY[operation.type]?.(
      match,
      operation,
      match.rounds.find(({ id }) => id === operation.round),
    );
    recount(match);
  }
  return match;
}

const started = ({ match, names, players, club, rules, teams, dealer, playedAt }) => ({
  id: match,
  club,
  mode: "table",
  rules,
  played_at: playedAt,
  note: "",
  dealer,
  ended: null,
  rematch: null,
  seats: names.map((name, seat) => ({
    seat,
    name,
    player: players[seat],
    place: seat,
    starting_score: 0,
    left: false,
  })),
  teams: teams?.map((seats) => ({ seats })) ?? null,
  rounds: [],
});

// Each leaves the match as it is where the server would refuse, or has the change already.
const APPLY = {
  add(match, { round: id, number, players }, round) {
    if (round || match.ended || number <= match.rounds.length) return;
    match.rounds.push({ id, dealer: match.dealer, entries: toEntries(players, match.rules), unsent: true });
    match.dealer = nextDealer(match.seats, match.dealer);
  },
  correct(match, { players, original }, round) {
    if (round && fingerprint(round.entries) === original) {
      Object.assign(round, { entries: toEntries(players, match.rules), unsent: true });
    }
  },
  remove(match, { original }, round) {
    if (!round || fingerprint(round.entries) !== original) return;
    if (round === match.rounds.at(-1)) match.dealer = round.dealer;
    match.rounds.splice(match.rounds.indexOf(round), 1);
  },
  decks(match, { decks }) {
    match.rules = { ...match.rules, decks };
  },
  finish(match) {
    match.ended ??= "early";
  },
};

function recount(match) {
  const totals = new Map();
  const totalOf = (seat) => totals.get(seat) ?? match.seats[seat].starting_score;
  match.rounds.forEach((round, index) => {
    round.number = index + 1;
    for (const entry of round.entries) totals.set(entry.seat, totalOf(entry.seat) + entry.score);
    for (const entry of round.entries) entry.total = totalOf(entry.seat);
  });
  for (const seat of match.seats) seat.total = totalOf(seat.seat);
  // Only the sides that have been in a round: nobody wins on a starting score alone.
  const inPlay = new Map(bySide(match).seats.flatMap(({ seat, total }) => (totals.has(seat) ? [[seat, total]] : [])));
  const reached = match.ended === "imported" ? null : winnerAfter(match.rounds.length, inPlay, match.rules);
  const stopped = ["target", "rounds"].includes(match.ended) ? null : match.ended;
  match.ended = reached === null ? stopped : match.rules.rounds ? "rounds" : "target";
  match.winner = reached ?? (stopped && leader(inPlay));
  match.status = match.ended ? "finished" : "playing";
  match.round_count = match.rounds.length;
}
