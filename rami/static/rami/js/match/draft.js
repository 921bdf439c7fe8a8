// A round being entered: `{id, number, players}`, with `players` by seat. Plain data, so that it can be stored.
import { parse } from "../shared/cards.js";
import { keyOf, points, sum } from "./cards.js";
import { state } from "./state.js";

/** `typed` is null while counting cards. `history` lists the zone of each card, for Undo. */
export const blankPlayer = () => ({
  table: [],
  hand: [],
  history: [],
  typed: null,
  emptyHand: false,
  wentOut: false,
  satOut: false,
});

export const isBlank = (player) =>
  !(player.table.length || player.hand.length || player.typed || player.emptyHand || player.wentOut || player.satOut);

export const hasContent = (draft) => Boolean(draft) && !Object.values(draft.players).every(isBlank);

const countsCards = (player) => player.typed === null && !player.satOut;

export function isComplete(player) {
  if (player.satOut) return true;
  return countsCards(player) ? player.hand.length > 0 || player.emptyHand : /\d/.test(player.typed);
}

function wentOut(draft, player) {
  const everyone = Object.values(draft.players);
  if (everyone.some((other) => other.wentOut)) return player.wentOut;
  const empty = everyone.filter((other) => countsCards(other) && other.emptyHand);
  return empty.length === 1 && empty[0] === player;
}

/** Provisional: the server has the last word. */
export function score(draft, player) {
  if (player.satOut) return 0;
  if (!countsCards(player)) return Number(player.typed) || 0;
  const bonus = wentOut(draft, player) ? state.match.rules.going_out_bonus : 0;
  return sum(player.table, "table") - sum(player.hand, "hand") + bonus;
}

/** The draft as the API takes it, in seat order. */
export function toRequest(draft) {
  return Object.entries(draft.players).map(([seat, player]) => {
    const who = { player: state.match.seats[seat].player };
    if (player.satOut) return { ...who, sat_out: true };
    if (!countsCards(player)) return { ...who, score: Number(player.typed), went_out: player.wentOut };
    const melded = player.melds ?? player.table.map((code) => [code]);
    return { ...who, melded, hand: player.hand, went_out: player.wentOut };
  });
}

/** The draft in the shape of a saved round, so that one piece of code shows both. */
export function toRound(draft) {
  const entries = Object.entries(draft.players).map(([seat, player]) => ({
    seat: Number(seat),
    melded: countsCards(player) ? [player.table] : null,
    hand: countsCards(player) ? player.hand : null,
    score: score(draft, player),
    went_out: wentOut(draft, player),
    sat_out: player.satOut,
  }));
  return { id: draft.id, number: draft.number, entries, unsent: true };
}

/** What was entered, without the totals and points that other changes can move. */
export const fingerprint = (round) =>
  JSON.stringify(round.entries.map((entry) => [entry.seat, entry.melded ?? entry.score, entry.hand, entry.sat_out]));

export function fromRound(round) {
  const players = round.entries.map((entry) => [entry.seat, fromEntry(entry)]);
  const draft = { id: round.id, number: round.number, players: Object.fromEntries(players) };
  return { ...draft, original: fingerprint(round), began: JSON.stringify(draft.players) };
}

function fromEntry(entry) {
  const player = { ...blankPlayer(), wentOut: entry.went_out, satOut: entry.sat_out };
  if (entry.melded === null) return { ...player, typed: entry.sat_out ? null : String(entry.score), overtype: true };
  // `melds` goes back as it came unless this player's table is touched.
  return { ...player, melds: entry.melded, table: markedTable(entry), hand: entry.hand, emptyHand: !entry.hand.length };
}

/** Cards sent by a program may hold unmarked aces. The entry's points tell how many were low. */
function markedTable(entry) {
  const cards = entry.melded.flatMap((group) =>
    group.map((code) => ({ code, byLowCards: group.some((other) => ["2", "3"].includes(keyOf(other))) })),
  );
  let excess = sum(entry.melded.flat(), "table") - entry.melded_points;
  const aces = cards.filter(({ code }) => keyOf(code) === "A" && !parse(code).mark);
  for (const ace of aces.sort((a, b) => b.byLowCards - a.byLowCards)) {
    ace.code += excess > 0 ? "=low" : "=high";
    excess -= points("A", "table") - points(ace.code, "table");
  }
  return cards.map(({ code }) => code);
}

/** Whether a correction differs from the round that it began as. */
export const isChanged = (draft) => JSON.stringify(draft.players) !== draft.began;
