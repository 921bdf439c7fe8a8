// Reading a card's code, naming it and putting it in order. What may be played is the server's business.
import { page, say } from "../match/page.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
// Black and red alternate, so that suits stand apart in a hand.
const SUITS = ["S", "H", "C", "D"];
// U+FE0E keeps phones from drawing these as emoji.
const SYMBOLS = { S: "♠\ufe0e", H: "♥\ufe0e", C: "♣\ufe0e", D: "♦\ufe0e" };
const CODES = /\b(?:(?:JK=)?(?:10|[2-9AJQK])[SHDC](?:=low|=high)?|JK)\b/g;

/** A named joker has the rank and suit that it stands for. */
export function parse(code) {
  const [, joker, rank, suit, mark] = code.match(/^(JK=?)?(10|[2-9AJQK])?([SHDC])?(?:=(low|high))?$/);
  return { joker: Boolean(joker), rank, suit, mark };
}

/** The card as a hand holds it. */
export const plain = (code) => code.split("=")[0];

export const letter = (rank) => page.letters[rank] ?? rank;

/** Inside a sentence a joker needs an article: `noun` is then "aJoker" or "theJoker". */
export function written(code, noun = "joker") {
  const { joker, rank, suit } = parse(code);
  if (!rank) return say(noun);
  const name = letter(rank) + (SYMBOLS[suit] ?? "");
  return joker ? say(`${noun}As`, { card: name }) : name;
}

const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** A sentence about one card. */
export const sayOf = (key, code, facts) => capitalised(say(key, { ...facts, card: written(code, "theJoker") }));

/** The server's refusals hold card codes, which a player has never seen. */
export function inWords({ detail, meta }) {
  const noun = meta?.card && !meta.cards ? "theJoker" : "joker";
  return capitalised(detail.replace(CODES, (code) => written(code, noun)));
}

export function spoken(code, noun = "joker") {
  const { joker, rank, suit, mark } = parse(code);
  if (!rank) return say(noun);
  const word = page.texts[`rank${rank}`] ?? rank;
  const card = suit ? say(`suit${suit}`, { rank: word }) : word;
  const name = mark ? say(mark, { card }) : card;
  return joker ? say(`${noun}As`, { card: name }) : name;
}

function height(code, aceHigh) {
  const { rank, mark } = parse(code);
  if (!rank) return RANKS.length + 1;
  return rank === "A" && aceHigh && mark !== "low" ? RANKS.length : RANKS.indexOf(rank);
}

const suitPlace = (code) => (SUITS.indexOf(parse(code).suit) + SUITS.length + 1) % (SUITS.length + 1);

// How hard each card of its suit draws an ace to the high end.
const PULL = { K: 2, Q: 1, 3: -1, 2: -2 };

/** How to sort this hand, by "suit" or "rank". An ace is high, as it counts in hand, unless a 2 or a 3 calls for it. */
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

export const asOnTable = (a, b) => height(a, true) - height(b, true);

/** `cards` less one copy of each of `gone`. */
export function without(cards, gone) {
  const left = [...cards];
  for (const code of gone) if (left.includes(code)) left.splice(left.indexOf(code), 1);
  return left;
}
