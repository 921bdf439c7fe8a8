// Cards on the scoreboard and keypad. Their worth comes from the server, in `match.card_points`.

import { letter, parse, SUIT_SYMBOLS } from "../shared/cards.js";
import { classes, element } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { state } from "./state.js";

/** The key that enters this card: its rank, or "JK" for a joker, whatever that stands for. */
export function keyOf(code) {
  const { joker, rank } = parse(code);
  return joker ? "JK" : rank;
}

/** What a card shows. A joker's name does not count, so it is left out. */
const shown = (code) => (parse(code).joker ? { joker: true } : parse(code));

export function points(code, zone) {
  return state.match.card_points[zone === "table" && shown(code).mark === "low" ? "A=low" : keyOf(code)];
}

export const sum = (codes, zone) => codes.reduce((total, code) => total + points(code, zone), 0);

export function cardName(code, zone) {
  const { joker, rank, suit, mark } = shown(code);
  const name = joker ? _("Joker") : letter(rank) + (SUIT_SYMBOLS[suit] ?? "");
  return mark ? `${name}·${points(code, zone)}` : name;
}

export function card(code, zone, tag = "span", attributes = {}) {
  const { joker, suit, mark } = shown(code);
  const below = joker ? "★" : [SUIT_SYMBOLS[suit], mark && points(code, zone)].filter(Boolean).join("");
  const red = joker || suit === "H" || suit === "D";
  return element(
    tag,
    { ...attributes, class: classes("card", red && "red", attributes.class) },
    letter(keyOf(code)),
    below && element("small", {}, below),
  );
}
