// Reading a card's code, naming it and putting it in order. What may be played is the server's business.
import { page, say } from "../match/page.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
// Black and red alternate, so that suits stand apart in a hand.
const SUITS = ["S", "H", "C", "D"];
// U+FE0E keeps phones from drawing these as emoji.
const SYMBOLS = { S: "♠\ufe0e", H: "♥\ufe0e", C: "♣\ufe0e", D: "♦\ufe0e" };

/** A named joker has the rank and suit that it stands for. */
export function parse(code) {
  const [, joker, rank, suit, mark] = code.match(/^(JK=?)?(10|[2-9AJQK])?([SHDC])?(?:=(low|high))?$/);
  return { joker: Boolean(joker), rank, suit, mark };
}

/** The card as a hand holds it. */
export const plain = (code) => code.split("=")[0];

export const letter = (rank) => page.letters[rank] ?? rank;

export function written(code) {
  const { joker, rank, suit } = parse(code);
  if (!rank) return say("joker");
  const name = letter(rank) + (SYMBOLS[suit] ?? "");
  return joker ? say("jokerAs", { card: name }) : name;
}

/** The server's sentences hold card codes, which a player has never seen. */
export const inWords = (text) => text.replace(/\b(?:(?:JK=)?(?:10|[2-9AJQK])[SHDC](?:=low|=high)?|JK)\b/g, written);

export function spoken(code) {
  const { joker, rank, suit, mark } = parse(code);
  if (!rank) return say("joker");
  const word = page.texts[`rank${rank}`] ?? rank;
  const card = suit ? say(`suit${suit}`, { rank: word }) : word;
  const name = mark ? say(mark, { card }) : card;
  return joker ? say("jokerAs", { card: name }) : name;
}

function height(code, aceHigh) {
  const { rank, mark } = parse(code);
  if (!rank) return RANKS.length + 1;
  return rank === "A" && aceHigh && mark !== "low" ? RANKS.length : RANKS.indexOf(rank);
}

const suitPlace = (code) => (SUITS.indexOf(parse(code).suit) + SUITS.length + 1) % (SUITS.length + 1);

export const ORDERS = {
  suit: (a, b) => suitPlace(a) - suitPlace(b) || height(a) - height(b),
  rank: (a, b) => height(a) - height(b) || suitPlace(a) - suitPlace(b),
};

export const asOnTable = (a, b) => height(a, true) - height(b, true);

/** `cards` less one copy of each of `gone`. */
export function without(cards, gone) {
  const left = [...cards];
  for (const code of gone) if (left.includes(code)) left.splice(left.indexOf(code), 1);
  return left;
}
