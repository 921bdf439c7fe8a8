// What the table suggests: a hint that was asked for, or a lesson's next step. It lights the cards, and plays nothing.
import { whyNot } from "../shared/api.js";
import { plain } from "../shared/cards.js";
import { _ } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { call } from "./api.js";
import { without } from "./cards.js";
import { explain } from "./refusal.js";
import { change, playOf, state } from "./state.js";

const cardsOf = (action) => (playOf(action).cards ?? (action.card ? [action.card] : [])).map(plain);
const areSame = (cards, others) => cards.length === others.length && without(cards, others).length === 0;

export async function askForHint(target) {
  const reply = await call("GET", "hint/", undefined, { seconds: 15 });
  if (!reply.data) return explain(target, reply.outage?.detail ?? whyNot(reply));
  const hadFocus = target.matches(":focus-visible");
  // Cards that were picked before would spoil the move that is lit.
  change({ hint: reply.data, taking: 0, selected: new Set(), plays: [] });
  for (const lit of document.querySelectorAll("#table .advised")) lit.scrollIntoView({ block: "nearest" });
  if (hadFocus) document.querySelector("#table .advised")?.focus();
}

/** `{text, action}`, or null. A lesson that is over, or that the player has left by another way, has no action. */
export function advice() {
  const { hint, view, playingOut, calling } = state;
  if (!page.lesson) {
    const holds = hint?.version === view.version && !playingOut && calling === null;
    return holds ? { text: hint.reason.detail, action: hint.actions[0] } : null;
  }
  const step = page.lesson.steps.find(({ hand }) => areSame(hand, view.you?.hand ?? []));
  return step ?? (playingOut ? null : { text: _("The game has left this lesson's path.") });
}

/** In a lesson, only the move that it teaches. A joker may be given any name. */
export function isAllowed(action) {
  if (!page.lesson) return true;
  const taught = advice()?.action;
  const agree = (part) => part(action) === part(taught);
  const parts = [({ type }) => type, ({ count }) => count, (each) => playOf(each).meld];
  return Boolean(taught) && parts.every(agree) && areSame(cardsOf(action), cardsOf(taught));
}

/** What to light for an action: the `stock`, the discard that is `count` from the top, `cards` in hand and a `meld`. */
export function litBy(action, { discard_pile }, taking = 0) {
  if (!action) return { cards: [] };
  // In the pile, only the card to tap is lit. The others of its meld light up as they join the hand.
  const notYetTaken = action.count && taking !== action.count ? discard_pile.slice(-action.count) : [];
  const cards = without(cardsOf(action), notYetTaken);
  return { stock: action.type === "draw_stock", count: action.count, cards, meld: playOf(action).meld };
}
