// Naming cards and sorting them. What may be played is for the server to say.

import { letter, parse, SUIT_SYMBOLS } from "../shared/cards.js";
import { _, pgettext } from "../shared/i18n.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
// Black and red alternate, so that suits stand apart in a hand.
const SUITS = ["S", "H", "C", "D"];
const CODES = /\b(?:(?:JK=)?(?:10|[2-9AJQK])[SHDC](?:=low|=high)?|JK)\b/g;

// Inside a sentence a joker needs an article.
const JOKERS = {
  joker: (card) => (card ? _("joker as %(card)s", { card }) : _("Joker")),
  aJoker: (card) => (card ? _("a joker as %(card)s", { card }) : _("a joker")),
  theJoker: (card) => (card ? _("the joker as %(card)s", { card }) : _("the joker")),
};
const RANK_NAMES = {
  A: pgettext("card", "ace"),
  J: pgettext("card", "jack"),
  Q: pgettext("card", "queen"),
  K: pgettext("card", "king"),
};
const OF_SUIT = {
  S: (rank) => _("%(rank)s of spades", { rank }),
  H: (rank) => _("%(rank)s of hearts", { rank }),
  D: (rank) => _("%(rank)s of diamonds", { rank }),
  C: (rank) => _("%(rank)s of clubs", { rank }),
};
const MARKED = {
  low: (card) => _("%(card)s, low", { card }),
  high: (card) => _("%(card)s, high", { card }),
};

/** A card in short, as in 8♥. `noun` is a key of `JOKERS`. */
export function written(code, noun = "joker") {
  const { joker, rank, suit } = parse(code);
  const name = rank && letter(rank) + (SUIT_SYMBOLS[suit] ?? "");
  return joker ? JOKERS[noun](name) : name;
}

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** A refusal's message, with its card codes (8H) written as players know them (8♥). */
export function inWords({ detail, meta }) {
  const noun = meta?.card && !meta.cards ? "theJoker" : "joker";
  return capitalised(detail.replace(CODES, (code) => written(code, noun)));
}

/** A card in words, for screen readers. */
export function spoken(code, noun = "joker") {
  const { joker, rank, suit, mark } = parse(code);
  const word = RANK_NAMES[rank] ?? rank;
  const card = suit ? OF_SUIT[suit](word) : word;
  const name = mark ? MARKED[mark](card) : card;
  return joker ? JOKERS[noun](name) : name;
}

function height(code, aceHigh) {
  const { rank, mark } = parse(code);
  if (!rank) return RANKS.length + 1;
  return rank === "A" && aceHigh && mark !== "low" ? RANKS.length : RANKS.indexOf(rank);
}

const suitPlace = (code) => (SUITS.indexOf(parse(code).suit) + SUITS.length + 1) % (SUITS.length + 1);

// How strongly each card pulls an ace of its suit to the high end (positive) or the low end (negative).
const PULL = { K: 2, Q: 1, 3: -1, 2: -2 };

/** A comparison function that sorts this hand by "suit" or "rank". An ace goes high unless a 2 or 3 pulls it low. */
export function orderOf(hand, by) {
  const cards = [...new Set(hand)].map(parse);
  const pull = (suits) =>
    cards.reduce((sum, { rank, suit }) => sum + (suits.includes(suit) ? (PULL[rank] ?? 0) : 0), 0);
  const aceSuits = cards.filter(({ rank }) => rank === "A").map(({ suit }) => suit);
  // By rank the aces stay together, since they may make a set.
  const place = (code) => height(code, pull(by === "rank" ? aceSuits : [parse(code).suit]) >= 0);
  return by === "rank"
    ? (a, b) => place(a) - place(b) || suitPlace(a) - suitPlace(b)
    : (a, b) => suitPlace(a) - suitPlace(b) || place(a) - place(b);
}

export const bySuit = (hand) => [...hand].sort(orderOf(hand, "suit"));

/** A meld's cards as they lie. An ace with no mark, which has only one place, is low beside a 2 with no king. */
export function asOnTable(cards) {
  const has = (rank) => cards.some((code) => parse(code).rank === rank);
  const place = (code) => height(code, parse(code).mark === "high" || has("K") || !has("2"));
  return [...cards].sort((a, b) => place(a) - place(b));
}

/** `cards` less one copy of each of `gone`. */
export function without(cards, gone) {
  const left = [...cards];
  for (const code of gone) if (left.includes(code)) left.splice(left.indexOf(code), 1);
  return left;
}
