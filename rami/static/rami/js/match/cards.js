// Cards on the scoreboard and keypad.
import { letter, parse, SUIT_SYMBOLS } from "../shared/cards.js";
import { classes, element } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { cardPoints, keyOf } from "./rules.js";
import { state } from "./state.js";

export const points = (code, zone) => cardPoints(code, zone, state.match.rules);

/** What a card shows. A joker's name does not count, so it is left out. */
const shown = (code) => (parse(code).joker ? { joker: true } : parse(code));

export function cardName(code, zone) {
  const { joker, rank, suit, mark } = shown(code);
  const name = joker ? _("Joker") : letter(rank ?? code) + (SUIT_SYMBOLS[suit] ?? "");
  return mark ? `${name}·${points(code, zone)}` : name;
}

export function card(code, zone, tag = "span", attributes = {}) {
  const { joker, suit, mark } = shown(code);
  const below = joker ? "★" : [SUIT_SYMBOLS[suit], mark && points(code, zone)].filter(Boolean).join("");
  const red = joker || suit === "H" || suit === "D";
  return element(
    tag,
    { ...attributes, class: classes("card", red && "red", attributes.class) },
    letter(keyOf(code) ?? code),
    below && element("small", {}, below),
  );
}
