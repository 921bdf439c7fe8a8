// Animating cards across the table, unless the browser asks for reduced motion.
import { plain } from "../shared/cards.js";
import { byId } from "../shared/dom.js";
import { back, face } from "./faces.js";
import { state } from "./state.js";

const still = matchMedia("(prefers-reduced-motion: reduce)");
const FLIGHT_MS = 380;

const find = (selector) => document.querySelector(selector);
const lastOf = (selector) => [...document.querySelectorAll(selector)].at(-1);

/** For each card that moves: its code if it is public, and how to find where it starts and where it lands. */
function journeys({ type, seat, cards, card, meld, joker }) {
  const mine = seat === state.view.you?.seat;
  const holder = (code) => () =>
    mine ? (lastOf(`#hand [data-card="${plain(code)}"]`) ?? byId("hand")) : find(`#seats .seat-${seat} .holds`);
  const onPile = (code) => () => lastOf(`#pile [data-card="${code}"]`);
  const inMeld = (code) => () => find(`[data-meld="${meld}"] [data-card="${code}"]`);
  if (type === "draw_stock") return [[null, () => byId("stock"), mine ? () => lastOf("#hand .drawn") : holder()]];
  if (type === "draw_discard" || type === "call_rummy") return cards.map((code) => [code, onPile(code), holder(code)]);
  if (type === "swap_joker") {
    return [
      [card, holder(card), inMeld(card)],
      ["JK", inMeld(joker), holder("JK")],
    ];
  }
  if (type === "discard") return [[card, holder(card), onPile(card)]];
  return type === "meld" || type === "lay_off" ? cards.map((code) => [code, holder(code), inMeld(code)]) : [];
}

function fly(code, from, target) {
  const ghost = code ? face(code) : back();
  ghost.classList.add("flying");
  ghost.setAttribute("aria-hidden", "true");
  document.body.append(ghost);
  const place = ({ left, top, width, height }) => {
    const [x, y] = [left + (width - ghost.offsetWidth) / 2, top + (height - ghost.offsetHeight) / 2];
    return { transform: `translate(${x}px, ${y}px) scale(${Math.min(width / ghost.offsetWidth, 1.5)})` };
  };
  const timing = { duration: Math.min(FLIGHT_MS, state.pace), easing: "ease-in-out" };
  ghost.animate([place(from), place(target.getBoundingClientRect())], timing).onfinish = () => ghost.remove();
  if (target.matches(".face")) target.animate({ opacity: [0, 0] }, timing);
}

/** Call `draw`, which redraws the table after the event, and fly its cards from their old places to their new ones. */
export function animate(event, draw) {
  const trips = journeys(event).map(([code, start, end]) => [code, start()?.getBoundingClientRect(), end]);
  draw();
  trips[0]?.[2]()?.closest(".meld, #pile")?.scrollIntoView({ block: "nearest" });
  if (still.matches || document.hidden) return;
  for (const [code, from, end] of trips) if (from && end()) fly(code, from, end());
}
