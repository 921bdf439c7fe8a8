// From what was entered for each player to a round's entries, and back. `players` is an object by seat.
// A player is `{table, hand, typed, emptyHand, wentOut, satOut}`, where `typed` is null while counting cards.
// After a photo it also has `notes`: see photo/lines.js.
import { parse, plain } from "../shared/cards.js";
import { cardPoints, copiesOf, decksFor, keyOf, mostPoints, sum } from "./rules.js";

const SHORTEST_MELD = 3;

export const blankPlayer = () => ({
  table: [],
  hand: [],
  typed: null,
  emptyHand: false,
  wentOut: false,
  satOut: false,
});

export const isBlank = (player) =>
  !(player.table.length || player.hand.length || player.typed || player.emptyHand || player.wentOut || player.satOut);

export const countsCards = (player) => player.typed === null && !player.satOut;

export const lacksHand = (player) => countsCards(player) && !player.hand.length && !player.emptyHand;

export const unsettledZone = (player) =>
  ["table", "hand"].find((zone) => countsCards(player) && player.notes?.[zone]?.some((note) => note?.unsettled));

export function isComplete(player) {
  if (player.satOut) return true;
  return countsCards(player) ? !lacksHand(player) && !unsettledZone(player) : /\d/.test(player.typed);
}

/** Whoever was marked, or else the holder of the only empty hand. */
function wentOut(players, player) {
  const everyone = Object.values(players);
  if (everyone.some((other) => other.wentOut)) return player.wentOut;
  const empty = everyone.filter((other) => countsCards(other) && other.emptyHand);
  return empty.length === 1 && empty[0] === player;
}

export function score(players, player, rules) {
  if (!countsCards(player)) return player.satOut ? 0 : Number(player.typed) || 0;
  const bonus = wentOut(players, player) ? rules.going_out_bonus : 0;
  return sum(player.table, "table", rules) - sum(player.hand, "hand", rules) + bonus;
}

/** In the shape of a saved round's entries, without their running totals. */
export const toEntries = (players, rules) =>
  Object.entries(players).map(([seat, player]) => ({
    seat: Number(seat),
    melded: countsCards(player) ? (player.melds ?? player.table.map((code) => [code])) : null,
    hand: countsCards(player) ? player.hand : null,
    melded_points: countsCards(player) ? sum(player.table, "table", rules) : null,
    score: score(players, player, rules),
    went_out: wentOut(players, player),
    sat_out: player.satOut,
  }));

/** An entry as requests and exports write it, less whose it is. */
export function toRequest({ melded, hand, score, went_out, sat_out }) {
  if (sat_out) return { sat_out };
  return melded ? { melded, hand, went_out } : { score, went_out };
}

export const toPlayers = (entries, rules) =>
  Object.fromEntries(entries.map((entry) => [entry.seat, toPlayer(entry, rules)]));

function toPlayer(entry, rules) {
  const player = { ...blankPlayer(), wentOut: entry.went_out, satOut: entry.sat_out };
  if (entry.melded === null) return { ...player, typed: entry.sat_out ? null : String(entry.score) };
  const marked = withMarkedAces(entry, rules);
  // Until this table is touched its melds go back as they came. A loose ace is marked, since its neighbours may go.
  const melds = entry.melded.map((group, index) => (group.length < SHORTEST_MELD ? marked[index] : group));
  return { ...player, melds, table: marked.flat(), hand: entry.hand, emptyHand: !entry.hand.length };
}

/** Cards sent by a program may hold unmarked aces. The entry's points tell how many of them were low. */
function withMarkedAces({ melded, melded_points }, rules) {
  const groups = melded.map((group) => group.map((code) => ({ code })));
  const lowness = (group) => Number(group.some(({ code }) => ["2", "3"].includes(keyOf(code))));
  // Likeliest to be low first: beside a 2 or a 3, then loose.
  const cards = [...groups].sort((a, b) => lowness(b) - lowness(a) || a.length - b.length).flat();
  let excess = sum(melded.flat(), "table", rules) - melded_points;
  for (const ace of cards.filter(({ code }) => keyOf(code) === "A" && !parse(code).mark)) {
    ace.code += excess !== 0 ? "=low" : "=high";
    excess -= cardPoints("A", "table", rules) - cardPoints(ace.code, "table", rules);
  }
  return groups.map((group) => group.map(({ code }) => code));
}

/** Equal for two readings of a round in which the same was entered, whatever the rules or the earlier rounds. */
export const fingerprint = (entries) =>
  JSON.stringify(
    entries
      .filter((entry) => !entry.sat_out)
      .map(({ seat, melded, hand, score }) => [seat, melded?.flat() ?? score, hand]),
  );

export function sameScores(one, other) {
  const scores = (entries) =>
    JSON.stringify(entries.filter(({ score }) => score).map(({ seat, score }) => [seat, score]));
  return scores(one) === scores(other);
}

/** The first rank of which the decks hold too few, as `{seat, zone, card, limit, decks}`. */
export const cardTooMany = (players, rules) => firstSurplus(players, rules, keyOf, copiesOf);

/** Likewise among the cards whose suit is known. */
export const twinTooMany = (players, rules) =>
  firstSurplus(players, rules, plain, (card, _rules, count) => (parse(card).suit ? decksFor(rules, count) : Infinity));

function firstSurplus(players, rules, nameOf, limitOf) {
  const count = Object.keys(players).length;
  const seen = {};
  for (const [seat, player] of Object.entries(players).filter(([, each]) => countsCards(each))) {
    for (const zone of ["table", "hand"]) {
      for (const card of player[zone].map(nameOf)) {
        seen[card] = (seen[card] ?? 0) + 1;
        const limit = limitOf(card, rules, count);
        if (seen[card] > limit) return { seat: Number(seat), zone, card, limit, decks: decksFor(rules, count) };
      }
    }
  }
}

/** The first entry with a score that all the cards together could not give. */
export const impossibleScore = (entries, rules) =>
  entries.find(({ score }) => Math.abs(score) > mostPoints(rules, entries.length));
