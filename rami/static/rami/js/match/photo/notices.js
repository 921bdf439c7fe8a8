// What the keypad says above its keys: a question about one card, or why a photo gave none.
import { letter, plain } from "../../shared/cards.js";
import { button, element } from "../../shared/dom.js";
import { once } from "../../shared/double-tap.js";
import { _ } from "../../shared/i18n.js";
import { cardName, points } from "../cards.js";
import { logInLink } from "../refusals.js";
import { keyOf } from "../rules.js";
import { state } from "../state.js";
import { changed } from "../store.js";
import { AWAITED, UNREAD } from "./lines.js";
import { closeUp } from "./picture.js";
import { take, taken } from "./reading.js";

const nameOf = (seat) => state.match.seats[seat].name;

const strip = (kind, ...content) => element("div", { class: `photo-notice ${kind}`, "data-key": kind }, content);

function wording({ code, note, surplus, needsEnd }, seat) {
  const card = cardName(plain(code));
  if (code === AWAITED) return taken.get(note.photo)?.failure.text ?? _("This photo was not read. Take it again.");
  if (code === UNREAD) return _("Which card is this? Tap its key.");
  if (!note.unsettled) return _("If this is not %(card)s, tap the right key.", { card });
  if (surplus?.twin?.seat === seat) return _("%(card)s is entered twice for this player.", { card });
  if (surplus?.twin) return _("%(name)s already has %(card)s.", { card, name: nameOf(surplus.twin.seat) });
  if (surplus && keyOf(code) === "JK") return _("A joker too many: this game has %(limit)s.", surplus);
  if (surplus) return _("One %(rank)s too many: this game has %(limit)s.", { ...surplus, rank: letter(keyOf(code)) });
  return needsEnd ? _("Is %(card)s low or high?", { card }) : _("Is this %(card)s? If not, tap its key.", { card });
}

/** The answers that keep the card, as `[label, key]`. Any other is one of the keypad's own keys. */
function choices({ code, note, surplus, needsEnd }) {
  if (!note.unsettled || !keyOf(code)) return [];
  if (!needsEnd) return [[surplus ? _("Keep") : _("Yes"), code]];
  const worth = (key) => element("small", {}, points(key, "table"));
  return [
    [[_("Low"), " ", worth("A=low")], "A=low"],
    [[_("High"), " ", worth("A=high")], "A=high"],
  ];
}

/** `answer` takes a key's code, or null to remove the card. */
export function questionNotice(asked, { seat }, answer) {
  const photo = taken.get(asked.note.photo);
  const choice = (label, key, attributes) =>
    button(
      label,
      once(() => answer(key)),
      attributes,
    );
  return strip(
    "question",
    photo?.reading && closeUp(photo, asked.note.mark),
    element("p", {}, wording(asked, seat)),
    choices(asked).map(([label, key]) => choice(label, key, { class: "keep" })),
    photo?.failure && remedy(photo),
    choice(_("Remove"), null, { id: "not-a-card" }),
  );
}

function remedy({ file, line, failure }) {
  if (failure.remedy === "login") return logInLink(state.match.id);
  const retry = once(() => take(file, line));
  return failure.remedy === "retry" && button(_("Try again"), retry, { id: "retry-photo" });
}

/** It names its line, since the person may have moved on. */
export function failureNotice(photo) {
  const { id, line, failure } = photo;
  const name = nameOf(line.seat);
  const whose = line.zone === "hand" ? _("%(name)s's hand:", { name }) : _("%(name)s's table:", { name });
  const dismiss = once(() => {
    taken.delete(id);
    changed();
  });
  return strip(
    "failure",
    element("p", {}, element("b", {}, whose), " ", failure.text),
    remedy(photo),
    button("×", dismiss, { id: "dismiss-photo", "aria-label": _("Close") }),
  );
}
