// Whether a photographed ace is low or high, from the cards that lie with it. It is never guessed.
import { parse } from "../../shared/cards.js";
import { RANKS } from "../rules.js";

const SHORTEST_MELD = 3;
const NEIGHBOURS = { low: ["2", "3"], high: ["K", "Q"] };

/** "low", "high" or null. `codes` are the cards of one group in the order in which they lie, with null for one unread. */
export function aceEnd(codes, index) {
  const cards = codes.map((code) => parse(code ?? ""));
  const beside = endsBeside(cards, index);
  const ends = beside.length ? beside : endsOfWholeRun(cards, cards[index]);
  return new Set(ends).size === 1 ? ends[0] : null;
}

/** A group can be several melds that touch, so the ace's nearest cards count first. An ace in a set is high. */
function endsBeside(cards, index) {
  const { suit } = cards[index];
  const fit = (first, second, wanted) => {
    const pair = [cards[index + first] ?? {}, cards[index + second] ?? {}];
    return pair.some(({ joker }) => !joker) && pair.every((card, place) => card.joker || wanted(card, place));
  };
  const inRun = (end) =>
    [-1, 1].some((way) =>
      fit(way, 2 * way, (card, place) => card.suit === suit && card.rank === NEIGHBOURS[end][place]),
    );
  const isAce = ({ rank }) => rank === "A";
  const inSet = fit(-2, -1, isAce) || fit(-1, 1, isAce) || fit(1, 2, isAce);
  return [...Object.keys(NEIGHBOURS).filter(inRun), ...(inSet ? ["high"] : [])];
}

/** For a run that was laid down out of order. */
function endsOfWholeRun(cards, ace) {
  const others = cards.filter((card) => card !== ace && !card.joker);
  if (cards.length < SHORTEST_MELD || others.some(({ rank, suit }) => suit !== ace.suit || rank === "A")) return [];
  const places = { low: 0, high: RANKS.length };
  const reaches = (end) => others.every(({ rank }) => Math.abs(RANKS.indexOf(rank) - places[end]) < cards.length);
  return Object.keys(places).filter(reaches);
}
