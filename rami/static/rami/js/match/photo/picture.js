// Showing a photo: small beside its cards, large in a dialog, and one corner close up.

import { plain } from "../../shared/cards.js";
import { closeButton, closeDialog, openDialog } from "../../shared/dialog.js";
import { button, classes, drawing, element } from "../../shared/dom.js";
import { once } from "../../shared/double-tap.js";
import { _, ngettext } from "../../shared/i18n.js";
import { cardName } from "../cards.js";

// As parts of the photo's long side.
const RING = 1 / 42;
const CLOSE_UP = 1 / 8;
const CLOSE_UP_PIXELS = 160;

// Back leaves the keypad, and the enlarged photo must not stay over the scoreboard.
addEventListener("popstate", () => document.querySelector("dialog[open] .photo") && closeDialog());

const cardsIn = (photo, cards) => cards.filter(({ note }) => note?.photo === photo.id);

function caption(photo, cards) {
  if (!photo.reading) return _("Reading…");
  return ngettext("%(count)s card", "%(count)s cards", cardsIn(photo, cards).length);
}

/** A ring round each corner that was read, for as long as its card is in the line. */
function marks(photo, cards, { asked, named }) {
  const { width, height, cards: found } = photo.reading;
  const r = Math.max(width, height) * RING * (named ? 0.8 : 1);
  const mark = ({ code, note }) => {
    const { at } = found[note.mark];
    const [x, y] = at[0];
    const label = { x: Math.min(Math.max(x, 1.5 * r), width - 1.5 * r), y: y + (y < 3 * r ? 2.4 : -1.3) * r };
    return drawing(
      "g",
      { class: classes("mark", note.unsettled && "unsettled", note.mark === asked && "asked") },
      ["halo", "ring"].map((part) => at.map(([cx, cy]) => drawing("circle", { class: part, cx, cy, r }))),
      named && drawing("text", { ...label, "font-size": 1.5 * r }, cardName(plain(code))),
    );
  };
  return drawing("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, cardsIn(photo, cards).map(mark));
}

/** `shown` is one of the line's `photos`, and `asked` the mark in it that a question is about. */
export function thumbnail(shown, photos, cards, asked) {
  const layers = [shown.picture.canvas, shown.reading && marks(shown, cards, { asked })];
  const place = photos.length > 1 && ` · ${photos.indexOf(shown) + 1}/${photos.length}`;
  return button(
    [
      element("span", { class: classes("photo", !shown.reading && "awaited") }, layers),
      element(
        "small",
        {},
        element("span", { class: "unseen" }, _("Enlarge the photo"), " "),
        caption(shown, cards),
        place,
      ),
    ],
    once(() => enlarge(photos, cards)),
    { class: "thumbnail", "data-key": shown.id },
  );
}

function enlarge(photos, cards) {
  const figure = (photo) => {
    const { canvas } = photo.picture;
    const layers = [
      copy(canvas, [0, 0, canvas.width, canvas.height]),
      photo.reading && marks(photo, cards, { named: true }),
    ];
    return element(
      "figure",
      {},
      element("div", { class: "photo" }, layers),
      element("figcaption", {}, caption(photo, cards)),
    );
  };
  const hint = element("p", { class: "hint" }, _("A card with no ring was missed: add it with its key."));
  openDialog(_("Cards found"), [...photos.map(figure), hint], closeButton());
}

function copy(source, part, [width, height] = part.slice(2)) {
  const canvas = element("canvas", { width, height });
  canvas.getContext("2d").drawImage(source, ...part, 0, 0, width, height);
  return canvas;
}

export function closeUp({ id, picture, reading }, mark) {
  const { canvas } = picture;
  const side = Math.max(canvas.width, canvas.height) * CLOSE_UP;
  const [x, y] = reading.cards[mark].at[0].map((value) => (value * canvas.width) / reading.width - side / 2);
  const corner = copy(canvas, [x, y, side, side], [CLOSE_UP_PIXELS, CLOSE_UP_PIXELS]);
  // `redraw` keeps an element with the same key, and what is painted on it.
  return element("span", { class: "close-up", "data-key": `${id}:${mark}` }, corner);
}
