// Reading a card's code, as the API writes it: `7H`, `Q`, `A=low`, `JK`, `JK=8H`.
import { pgettext } from "./i18n.js";

const CODE = /^(JK=?)?(10|[2-9AJQK])?([SHDC])?(?:=(low|high))?$/;

// U+FE0E keeps phones from drawing these as emoji.
export const SUIT_SYMBOLS = { S: "♠\ufe0e", H: "♥\ufe0e", C: "♣\ufe0e", D: "♦\ufe0e" };

/** A named joker has the rank and suit that it stands for. Text that is no card has neither. */
export function parse(code) {
  const [, joker, rank, suit, mark] = code.match(CODE) ?? [];
  return { joker: Boolean(joker), rank, suit, mark };
}

/** The card as a hand holds it: without an ace's mark or a joker's name. */
export const plain = (code) => code.split("=")[0];

const LETTERS = {
  J: pgettext("jack", "J"),
  Q: pgettext("queen", "Q"),
  K: pgettext("king", "K"),
  JK: pgettext("joker", "Jk"),
};

/** What is printed in a card's corner, in the reader's language. */
export const letter = (rank) => LETTERS[rank] ?? rank;
