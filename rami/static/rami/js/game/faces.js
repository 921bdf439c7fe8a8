// Drawing a card, 50 by 70 units. Rank and suit run down its left edge, which is all that shows when cards overlap.

import { letter, parse } from "../shared/cards.js";
import { classes, drawing, element } from "../shared/dom.js";
import { spoken } from "./cards.js";

const SHAPES = {
  S: "M0-10C3-5 9-2 9 3c0 4.5-5.5 5.5-8 2 0 2.5 1 4 2.5 5h-7C-2 9-1 7.5-1 5c-2.5 3.5-8 2.5-8-2 0-5 6-8 9-13z",
  H: "M0 10C-3 5-9.5 1-9.5-4c0-6 7.5-7.5 9.5-1.5C2-11.5 9.5-10 9.5-4 9.5 1 3 5 0 10z",
  D: "M0-10.5Q3.5-4.5 8 0 3.5 4.5 0 10.5-3.5 4.5-8 0-3.5-4.5 0-10.5z",
  C: "M-2.5-1.5a4.6 4.6 0 1 1 5 0A4.6 4.6 0 1 1 1 4.5c0 3 1 4.5 2.5 5.5h-7C-2 9-1 7.5-1 4.5A4.6 4.6 0 1 1-2.5-1.5z",
  star: "M0-10 2.9-3.6 9.8-2.9 4.6 1.8 6 8.6 0 5.1-6 8.6-4.6 1.8-9.8-2.9-2.9-3.6z",
};
const HATS = {
  K: "M-7-8-9-19-4-14 0-21 4-14 9-19 7-8z",
  Q: "M-6-8-8-15-3-12.5 0-18 3-12.5 8-15 6-8z",
  J: "M-8-7C-9-15 2-17 6-12l5-7c1 5-1 8-3 12z",
  joker: "M-7-7c0-5-3-7-6-4 0-8 7-8 9-3 0-4 2-7 4-8 2 1 4 4 4 8 2-5 9-5 9 3-3-3-6-1-6 4z",
};
const HAIR = { K: "M-7-8h14v8L0 10-7 0z", Q: "M-6-9H6c3 5 2 11 5 16h-22c3-5 2-11 5-16z", J: "M-7-8H7l1 9H-8z" };
const corners = [-1, 1].flatMap((x) => [-1, 1].map((y) => [x, y]));
const sides = (y) => [-1, 1].map((x) => [x, y]);
const middle = (...ys) => ys.map((y) => [0, y]);
const PIPS = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: corners,
  5: [...corners, ...middle(0)],
  6: [...corners, ...sides(0)],
  7: [...corners, ...sides(0), ...middle(-0.5)],
  8: [...corners, ...sides(0), ...middle(-0.5, 0.5)],
  9: [...corners, ...sides(-1 / 3), ...sides(1 / 3), ...middle(0)],
  10: [...corners, ...sides(-1 / 3), ...sides(1 / 3), ...middle(-2 / 3, 2 / 3)],
};

const at = (x, y, scale) => `translate(${x} ${y}) scale(${scale})`;
const shape = (name, x, y, scale) => drawing("path", { d: SHAPES[name], transform: at(x, y, scale) });

const figure = (who, transform) =>
  drawing(
    "g",
    { transform },
    drawing("path", { d: "M-13 19C-13 8-7 5 0 5s13 3 13 14z" }),
    drawing("path", { class: "gold", d: "M-6 6 0 19 6 6z" }),
    HAIR[who] && drawing("path", { class: "hair", d: HAIR[who] }),
    drawing("ellipse", { class: "skin", cy: -3, rx: 5.5, ry: 7 }),
    drawing("path", { class: "features", d: "M-2.2-4v.5M2.2-4v.5M-1.5 .5q1.5 1 3 0" }),
    drawing("path", { class: who === "K" || who === "Q" ? "gold" : null, d: HATS[who] }),
  );

function index({ joker, rank, suit }, transform) {
  const squeezed = rank === "10" ? { textLength: 20, lengthAdjust: "spacingAndGlyphs" } : {};
  return drawing(
    "g",
    { transform },
    rank && drawing("text", { x: 12, y: 19, ...squeezed }, letter(rank)),
    suit && shape(suit, 12, 30, 0.68),
    joker && drawing("g", { class: "wild" }, rank ? shape("star", 12, 52, 0.85) : shape("star", 12, 14, 0.95)),
  );
}

function smallFace(card) {
  const who = card.joker ? "joker" : card.rank;
  const picture = HATS[who] ? figure(who, at(34, 47, 1)) : shape(card.suit, 33, 51, 1.3);
  return [index(card), drawing("g", { class: card.joker ? "wild" : null }, picture)];
}

function fullFace(card) {
  const who = card.joker ? "joker" : card.rank;
  const pip = ([x, y]) => shape(card.suit, 25 + 7.5 * x, 35 + 22 * y, y > 0 ? -0.44 : 0.44);
  const half = (turn) => figure(who, `rotate(${turn} 25 35) ${at(25, 22.5, 0.66)}`);
  const court = () => [
    drawing("rect", { class: "frame", x: 13.5, y: 6, width: 23, height: 58, rx: 2 }),
    half(0),
    half(180),
  ];
  const picture = HATS[who] ? court() : (PIPS[who]?.map(pip) ?? shape(card.suit, 25, 35, 1.2));
  return [index(card, "scale(.58)"), index(card, "rotate(180 25 35) scale(.58)"), picture].flat();
}

/** A picture, or a button if given a `data-key`. `full` is the face with every pip, for a card drawn large. */
export function face(code, { full, ...attributes } = {}) {
  const card = parse(code);
  const tappable = "data-key" in attributes;
  const colour = card.suit ? "HD".includes(card.suit) && "red" : "wild";
  return element(
    tappable ? "button" : "span",
    {
      ...(tappable ? { type: "button" } : { role: "img" }),
      "aria-label": spoken(code),
      "data-card": code,
      ...attributes,
      class: classes("face", colour, card.suit && `suit-${card.suit}`, card.joker && "joker", attributes.class),
    },
    drawing("svg", { viewBox: "0 0 50 70", "aria-hidden": "true" }, (full ? fullFace : smallFace)(card)),
  );
}

export const back = () => element("span", { class: "face back" });

export const spread = (codes) =>
  element(
    "span",
    { class: "spread" },
    codes.map((code) => face(code)),
  );
