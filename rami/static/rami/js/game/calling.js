// Calling "Rummy!": the button, then a tap on the discard. Nothing shows which one, since noticing is the game.
import { byId } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { pick, send } from "./moves.js";
import { hurry } from "./playback.js";
import { explain } from "./refusal.js";
import { listed, state } from "./state.js";

export function startCall(target) {
  // A second tap is a double tap, not a change of mind: Cancel is for that.
  if (state.calling !== null) return;
  const { phase, turn, seats, you } = state.latest;
  if (phase !== "draw" || turn === (you.seat + 1) % seats.length)
    return explain(target, _("Call after someone else's discard, before the next draw."));
  if (state.playingOut) hurry();
  pick({ calling: state.latest.version, taking: 0, selected: new Set() });
  byId("piles").scrollIntoView({ block: "nearest" });
  if (target.matches(":focus-visible")) byId("pile").lastElementChild?.focus();
}

/** With no listed call for that discard, send one anyway: the server's refusal explains why not. */
export function callOn(place, target) {
  const count = state.view.discard_pile.length - place;
  send(listed("call_rummy").find((call) => call.count === count) ?? { type: "call_rummy", count }, target);
}
