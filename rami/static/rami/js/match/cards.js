// Cards on the page. Their worth comes from the server, in `match.card_points`.
import { classes, element } from "../dom.js";
import { page, say } from "./page.js";
import { state } from "./state.js";

const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };

export function parse(code) {
  if (code.startsWith("JK")) return { rank: "JK" };
  const [, rank, suit, mark] = code.match(/^(10|.)([SHDC])?(?:=(\w+))?$/);
  return { rank, suit, mark };
}

export function points(code, zone) {
  const { rank, mark } = parse(code);
  return state.match.card_points[zone === "table" && mark === "low" ? "A=low" : rank];
}

export const sum = (codes, zone) => codes.reduce((total, code) => total + points(code, zone), 0);

export const letter = (rank) => page.letters[rank] ?? rank;

export function cardName(code, zone) {
  const { rank, suit = "", mark } = parse(code);
  const name = rank === "JK" ? say("joker") : letter(rank) + (SUITS[suit] ?? "");
  return mark ? `${name}·${points(code, zone)}` : name;
}

export function card(code, zone, tag = "span", attributes = {}) {
  const { rank, suit, mark } = parse(code);
  const below = rank === "JK" ? "★" : [SUITS[suit], mark && points(code, zone)].filter(Boolean).join("");
  const red = rank === "JK" || suit === "H" || suit === "D";
  return element(
    tag,
    { ...attributes, class: classes("card", red && "red", attributes.class) },
    letter(rank),
    below && element("small", {}, below),
  );
}
