// The player's own cards, in as few rows as leave each one wide enough for a finger.
import { byId, classes } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { redraw } from "../shared/redraw.js";
import { spoken } from "./cards.js";
import { face } from "./faces.js";
import { held, state } from "./state.js";

const hand = byId("hand");
const large = matchMedia("(min-width: 56rem) and (min-height: 38rem)");
// How much of each card shows, in pixels, for a card of the usual width.
const [ROOMY, NARROWEST, USUAL_WIDTH] = [40, 26, 52];
const USUAL_ROWS = 3;

function step(count, width) {
  const room = hand.clientWidth - width - 7;
  const inRows = (rows) => Math.floor(room / Math.max(1, Math.ceil(count / rows) - 1));
  // Large text makes cards wider, and their ranks with them. A finger needs no more than before.
  const narrowest = large.matches ? NARROWEST : (NARROWEST * width) / USUAL_WIDTH;
  let rows = 1;
  while (rows < count && inRows(rows) < Math.max(narrowest, rows < USUAL_ROWS && !large.matches ? ROOMY : 0)) rows += 1;
  return inRows(rows);
}

/** `lit` are the cards to point out. */
export function drawHand(lit) {
  const cards = held();
  const copiesLit = (code) => lit.filter((each) => each === code).length;
  const fresh = state.drawn.map((drawn) => cards.findLast(({ code }) => code === drawn));
  const card = (each) =>
    face(each.code, {
      full: large.matches,
      "data-key": `hand:${each.id}`,
      "aria-pressed": String(each.selected),
      "aria-label": each.taken ? _("%(card)s, from the discard pile", { card: spoken(each.code) }) : spoken(each.code),
      class: classes(
        each.taken && "taken",
        fresh.includes(each) && "drawn",
        each.copy <= copiesLit(each.code) && "advised",
      ),
    });
  hand.hidden = cards.length === 0 || state.view.status !== "playing";
  redraw(hand, cards.map(card));
  if (hand.hidden) return;
  const width = hand.firstElementChild.offsetWidth;
  hand.style.setProperty("--step", `${Math.min(width + 4, step(cards.length, width))}px`);
}
