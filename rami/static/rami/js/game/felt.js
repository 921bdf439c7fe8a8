// The public part of a table: seats, discards and melds. The game and its step-through both draw it.
import { byId, classes, element } from "../shared/dom.js";
import { _, figure, ngettext } from "../shared/i18n.js";
import { redraw } from "../shared/redraw.js";
import { spoken } from "./cards.js";
import { face } from "./faces.js";

const ROOMY_PILE = 6;

const opening = (name, length) => [...name].slice(0, length).join("");
// Bots are told apart by the number that ends their name.
const numberOr = (length) => (name) => name.match(/ (\d)$/)?.[1] ?? opening(name, length);
const MARKS = [(name) => opening(name, 1), numberOr(1), numberOr(2)];

/** The shortest start of a name that tells the seats apart, or else a number. Colour alone would not do for eight. */
function mark(seats, seat) {
  const names = seats.filter(({ free }) => !free).map(({ name }) => name);
  return MARKS.find((way) => new Set(names.map(way)).size === names.length)?.(seats[seat].name) ?? seat + 1;
}

export const token = (seats, seat) =>
  element("span", { class: `token seat-${seat}`, "aria-hidden": "true" }, mark(seats, seat));

export const holding = (cards, points) =>
  [
    ngettext("%(count)s card in hand", "%(count)s cards in hand", cards),
    ngettext("%(count)s point on the table", "%(count)s points on the table", points),
  ].join(", ");

/** Whether a bot plays this seat for someone who resigned. */
export const standsIn = ({ resigned, bot }) => resigned && Boolean(bot);

export function drawSeats({ seats, turn, you }) {
  byId("seats").className = classes(seats.length > 2 && "several", seats.length > 3 && "many");
  const chip = ({ seat, name, hand_size, total, melded_points, resigned, bot }) =>
    element(
      "button",
      {
        type: "button",
        "data-key": `seat:${seat}`,
        class: classes("seat", `seat-${seat}`, seat === you?.seat && "mine"),
        "aria-current": seat === turn ? "true" : null,
        "aria-label": [
          name,
          standsIn({ resigned, bot }) && _("resigned: a bot plays the seat"),
          _("Total: %(total)s", { total }),
          holding(hand_size, melded_points),
        ]
          .filter(Boolean)
          .join(". "),
      },
      token(seats, seat),
      element(resigned ? "s" : "span", { class: "name clip" }, name),
      standsIn({ resigned, bot }) && element("span", { class: "stand-in" }, _("Bot")),
      element("span", { class: "holds" }, hand_size),
      element("b", { class: "total" }, figure(total)),
      melded_points > 0 && element("span", { class: "gain" }, `+${melded_points}`),
    );
  redraw(byId("seats"), seats.map(chip));
}

/** `extra` gives the attributes of the card that is `count` from the top. */
export function drawPile({ discard_pile: pile, stock_size }, extra = () => ({})) {
  const stock = byId("stock");
  stock.firstElementChild.textContent = stock_size;
  stock.classList.toggle("empty", stock_size === 0);
  stock.setAttribute("aria-label", ngettext("Stock: %(count)s card left", "Stock: %(count)s cards left", stock_size));
  byId("pile").classList.toggle("long", pile.length > ROOMY_PILE);
  redraw(
    byId("pile"),
    pile.map((code, place) => face(code, extra(pile.length - place, code))),
  );
}

/** `extra` gives a meld's attributes; a `data-key` makes it a button. */
export function drawMelds({ melds, seats }, extra = () => ({})) {
  const placed = ({ card, seat }) => element("span", { class: "placed" }, face(card), token(seats, seat));
  const described = ({ card, seat }, place, cards) =>
    cards[place + 1]?.seat === seat
      ? spoken(card)
      : _("%(card)s (for %(name)s)", { card: spoken(card), name: seats[seat].name });
  const meld = ({ id, cards }) => {
    const { note, ...attributes } = extra(id);
    const tappable = "data-key" in attributes;
    return element(
      tappable ? "button" : "div",
      {
        ...(tappable ? { type: "button" } : { role: "img" }),
        ...attributes,
        "data-meld": id,
        "aria-label": [note, cards.map(described).join(", ")].filter(Boolean).join(" "),
        class: classes("meld", attributes.class),
      },
      cards.map(placed),
    );
  };
  redraw(byId("melds"), melds.length ? melds.map(meld) : element("p", { class: "hint" }, _("No melds yet")));
}
