// Counting cards from a photo: what the keypad calls once camera.js has loaded this.
import { byId, element } from "../../shared/dom.js";
import { ignoreSecondTap } from "../../shared/double-tap.js";
import { _ } from "../../shared/i18n.js";
import { cardName } from "../cards.js";
import { currentDraft, draftName, store } from "../entry.js";
import { state } from "../state.js";
import { changed } from "../store.js";
import { AWAITED, cardsOf, question, settle, UNREAD } from "./lines.js";
import { failureNotice, questionNotice } from "./notices.js";
import { thumbnail } from "./picture.js";
import { isLost, taken } from "./reading.js";

export { take } from "./reading.js";

const style = element("link", { rel: "stylesheet", href: byId("photo-file").dataset.style });
style.addEventListener("load", changed);
document.head.append(style);

const PAUSE_MS = 1000;
let addedAt = 0;

const questionIn = (draft) => question(draft, isLost, state.match.rules);

/** Settle the card that is being asked about, if there is one, and tell whether there was. */
export function settleWith(key) {
  const draft = currentDraft();
  const asked = draft && questionIn(draft);
  if (asked) store(settle(draft, asked, key));
  return Boolean(asked);
}

/** Whether a card's key was taken as an answer. */
export function answer(key, event) {
  const draft = currentDraft();
  if (!draft) return false;
  // Someone who was adding cards when a photo's question came has not seen it, until they pause.
  const isAdding = draft.picked === null && Date.now() - addedAt < PAUSE_MS;
  const wasAsked = !isAdding && settleWith(key);
  // A second tap would answer the next question unseen.
  if (wasAsked) ignoreSecondTap(event);
  else if (isAdding || draft.players[draft.seat][draft.zone].includes(AWAITED)) addedAt = Date.now();
  return wasAsked;
}

const photosIn = ({ players }) =>
  new Set(
    Object.values(players).flatMap(({ notes = {} }) =>
      Object.values(notes)
        .flat()
        .map((note) => note?.photo),
    ),
  );

/** Undo is tapped in quick series for cards, but a series must not take back a second photo. */
export function beforeUndo(event) {
  const draft = currentDraft();
  const left = draft?.past.length && photosIn(draft.past.at(-1));
  if (left && [...photosIn(draft)].some((photo) => photo && !left.has(photo))) ignoreSecondTap(event);
}

export function notice(draft) {
  const asked = questionIn(draft);
  if (asked) return questionNotice(asked, draft, settleWith);
  const failed = [...taken.values()].find((photo) => isStillNews(photo, draft));
  return failed && failureNotice(failed);
}

/** A failure is shown until it is closed, or its line is changed in another way, or its round is over. */
function isStillNews({ failure, name, line }, { players, number }) {
  if (!failure || name !== draftName() || failure.number !== number) return false;
  const player = players[line.seat];
  return player?.typed === null && !player.satOut && String(player[line.zone]) === failure.cards;
}

function label({ code }, zone) {
  if (code === AWAITED) return _("A photo that is not read yet");
  return code === UNREAD ? _("An unread card") : _("%(card)s, to be checked", { card: cardName(code, zone) });
}

const isShown = (photo) => photo?.picture && !photo.failure;

/** Add to a line's box, as the keypad has drawn it, what photos have to show there. */
export function illustrate(box, draft, zone) {
  const cards = cardsOf(draft.players[draft.seat], zone);
  const asked = zone === draft.zone ? questionIn(draft) : null;
  box.querySelectorAll(".card").forEach((node, index) => {
    const { code, note } = cards[index];
    node.classList.toggle("asked", index === asked?.index);
    if (!note?.unsettled) return;
    node.classList.replace("blamed", code === AWAITED && !isLost(note.photo) ? "awaited" : "unsettled");
    node.setAttribute("aria-label", label(cards[index], zone));
  });
  const photos = [...new Set(cards.map(({ note }) => taken.get(note?.photo)))].filter(isShown);
  if (zone !== draft.zone || !photos.length) return;
  const inQuestion = photos.find(({ id }) => id === asked?.note.photo);
  box.classList.add("with-photo");
  box.append(thumbnail(inQuestion ?? photos.at(-1), photos, cards, inQuestion && asked.note.mark));
}
