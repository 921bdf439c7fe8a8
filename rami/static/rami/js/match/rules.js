// The little of rami/rules that a phone needs with no server. The same cases run against both: see tests/js/.
import { parse } from "../shared/cards.js";

// A match that this phone stored before `high_ace` was an option does not have it.
const HIGH_ACE = 15;
const SUITS = 4;
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** The key that enters this card: its rank, or "JK" for a joker, whatever that stands for. */
export function keyOf(code) {
  const { joker, rank } = parse(code);
  return joker ? "JK" : rank;
}

/** `zone` is "table" or "hand". Only an ace that is on the table and marked low is low. */
export function cardPoints(code, zone, rules) {
  const { joker, rank, mark } = parse(code);
  if (joker) return rules.joker_value;
  if (!rank) return 0;
  if (rank === "A") return zone === "table" && mark === "low" ? rules.low_ace : (rules.high_ace ?? HIGH_ACE);
  const face = Number(rank) || 10;
  return face < 10 && rules.card_values === "fives" ? 5 : face;
}

export const sum = (codes, zone, rules) => codes.reduce((total, code) => total + cardPoints(code, zone, rules), 0);

export const decksFor = (rules, players) => rules.decks ?? (players >= 5 ? 2 : 1);

export const handSizeFor = (rules, players) => rules.hand_size ?? (players === 2 ? 13 : 7);

/** How many cards the decks hold of a rank, or of "JK". */
export const copiesOf = (key, rules, players) =>
  decksFor(rules, players) * (key === "JK" ? rules.jokers_per_deck : SUITS);

/** The score of someone who melded every card of the decks, and went out. */
export const mostPoints = (rules, players) =>
  [...RANKS, "JK"].reduce(
    (total, key) => total + copiesOf(key, rules, players) * cardPoints(key, "hand", rules),
    rules.going_out_bonus,
  );

/** The seat alone in front, or null. `totals` is a Map by seat. */
export function leader(totals) {
  const best = Math.max(...totals.values());
  const leaders = [...totals.keys()].filter((seat) => totals.get(seat) === best);
  return leaders.length === 1 ? leaders[0] : null;
}

/** Who has won after this many rounds: the sole leader, at the target or once a fixed number has been played. */
export function winnerAfter(played, totals, { rounds, target }) {
  const seat = leader(totals);
  return seat !== null && (rounds ? played >= rounds : totals.get(seat) >= target) ? seat : null;
}

/** The next seat round the table that has not left. */
export function nextDealer(seats, dealer) {
  const order = [...seats].sort((a, b) => a.place - b.place);
  const after = order.findIndex(({ seat }) => seat === dealer) + 1;
  return [...order.slice(after), ...order.slice(0, after)].find(({ left }) => !left).seat;
}

/** The round since which the winner has met the rule for winning. After a correction, it may not be the last. */
export function decidingRound(match) {
  const totals = new Map();
  const running = ({ seat }) => !match.seats.find((each) => each.seat === seat).resigned;
  let since = null;
  for (const round of match.rounds) {
    for (const { seat, total } of round.entries.filter(running)) totals.set(seat, total);
    since = winnerAfter(round.number, totals, match.rules) === match.winner ? (since ?? round.number) : null;
  }
  return since ?? match.rounds.length;
}
