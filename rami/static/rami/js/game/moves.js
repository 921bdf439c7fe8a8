// Turning taps into moves. The server says what the selected cards can do, and why not.

import { parse } from "../shared/cards.js";
import { closeButton, closeDialog, openDialog } from "../shared/dialog.js";
import { button, byId, element } from "../shared/dom.js";
import { _, ngettext } from "../shared/i18n.js";
import { advice, isAllowed } from "./advice.js";
import { insist } from "./api.js";
import { asOnTable, capitalised, inWords, spoken, written } from "./cards.js";
import { spread } from "./faces.js";
import { hear, hurry } from "./playback.js";
import { explain, tooLate } from "./refusal.js";
import { change, held, myTurn, playOf, selectedCards, state, swaps, takenCards } from "./state.js";

let asking = Promise.resolve();

/** Change the selection, and ask what it can do. */
export function pick(changes) {
  change({ ...changes, plays: [] });
  const { view, taking } = state;
  const cards = selectedCards();
  const possible = myTurn() && cards.length > 0 && (taking > 0 || view.phase === "play");
  const body = { cards, count: taking || undefined };
  const request = possible ? insist("POST", "plays/", body, () => asking !== mine) : Promise.resolve({});
  const mine = request.then(({ data }) => {
    if (asking !== mine || data?.version !== state.view.version) return;
    change({ plays: data.actions });
    byId("melds").querySelector(".fits")?.scrollIntoView({ block: "nearest" });
  });
  asking = mine;
}

export const putBack = () => pick({ taking: 0, selected: new Set(), calling: null });

export async function send(action, target) {
  if (state.sending) return;
  if (state.playingOut) return hurry();
  if (!isAllowed(action)) {
    putBack();
    return explain(
      target,
      advice()?.action ? _("Not in this lesson. Follow the lit cards.") : _("This lesson is over."),
    );
  }
  change({ sending: true, timedOut: null });
  // With its version, the same request can be sent again and again and is played once.
  const body = { actions: [action], version: state.view.version };
  const reply = await insist("POST", "actions/", body, () => hear({}));
  state.sending = false;
  hear(reply);
  if (!reply.error) return;
  const { code, detail } = reply.error;
  if (code === "stale_version" && action.type === "call_rummy") return explain(target, tooLate());
  explain(
    target,
    code === "stale_version"
      ? _("The game has moved on. Look again, then play.")
      : reply.status === 400
        ? inWords(reply.error)
        : detail,
  );
}

export function toggle(id, target) {
  if (held().find((card) => card.id === id).deepest) {
    return explain(
      target,
      capitalised(
        _("%(card)s is the card you are taking. To leave it, tap “Put back”.", {
          card: written(takenCards()[0], "theJoker"),
        }),
      ),
    );
  }
  const selected = new Set(state.selected);
  if (!selected.delete(id)) selected.add(id);
  pick({ selected });
}

export const takeTop = (target) => send({ type: "draw_discard", count: 1 }, target);

export function touchPile(place, target) {
  const { view } = state;
  const count = view.discard_pile.length - place;
  if (myTurn() && view.phase === "play" && selectedCards().length === 1) return discard(target);
  if (view.rules.call_rummy && view.phase === "draw" && view.you && view.turn !== view.you.seat)
    return explain(target, _("It is not your turn. To call, tap “Rummy!” first."));
  // Out of turn or phase, send it anyway: the server's refusal explains why not.
  if (!myTurn() || view.phase !== "draw") return takeTop(target);
  if (count === state.taking) return putBack();
  const own = held().filter((card) => card.selected && !card.taken);
  pick({ taking: count, selected: new Set(own.map((card) => card.id)) });
}

export function discard(target) {
  const cards = selectedCards();
  if (cards.length === 1) send({ type: "discard", card: cards[0] }, target);
  else explain(target, _("Pick exactly one card to discard."));
}

/** Put the selected cards down: as a new meld, or on the one with this id. */
export async function play(meld, target) {
  const cards = selectedCards();
  if (cards.length === 0)
    return explain(
      target,
      meld === undefined ? _("First pick the cards of your meld.") : _("First pick the cards to lay off here."),
    );
  const asked = asking;
  await asked;
  if (asked !== asking) return;
  const readings = state.plays.filter((action) => playOf(action).meld === meld);
  const swap = swaps().find((action) => action.meld === meld);
  if (swap) return readings.length ? swapOrLayOff(swap, readings[0], target) : send(swap, target);
  if (readings.length > 1) return choose(readings, target);
  const attempt = { type: meld === undefined ? "meld" : "lay_off", meld, cards };
  send(readings[0] ?? (state.taking ? { type: "draw_discard", count: state.taking, play: attempt } : attempt), target);
}

/** What a dialog's button does to send this action, unless the game moves on while the dialog is open. */
function sendIfUnchanged(action, target) {
  const { version } = state.view;
  return () => {
    closeDialog();
    if (version === state.view.version) send(action, target);
    else explain(target, _("The game has moved on. Look again, then play."));
  };
}

/** A set whose joker has no suit can take the card either way. */
function swapOrLayOff(swap, layOff, target) {
  openDialog(
    capitalised(spoken(swap.card)),
    [
      button(_("Take the joker"), sendIfUnchanged(swap, target)),
      button(_("Lay it off"), sendIfUnchanged(layOff, target)),
    ],
    closeButton(_("Cancel")),
  );
}

function choose(readings, target) {
  const everywhere = (code) => readings.every((action) => playOf(action).cards.includes(code));
  const option = (action) => {
    const cards = asOnTable(playOf(action).cards);
    const differences = cards.filter((code) => !everywhere(code) || parse(code).joker);
    const chosen = sendIfUnchanged(action, target);
    const open = cards.includes("JK");
    const label = open ? _("Leave it open") : differences.map((code) => spoken(code)).join(", ");
    // Naming several jokers in words would push the other choices off a phone's screen.
    const short = differences.map((code) => written(code.replace("JK=", ""))).join(" · ");
    const shown = !open && differences.filter((code) => parse(code).joker).length > 1 ? short : label;
    return button([spread(cards), element("span", {}, shown)], chosen, { class: "reading", "aria-label": label });
  };
  const jokers = selectedCards().filter((code) => code === "JK").length;
  openDialog(
    jokers
      ? ngettext("What does the joker stand for?", "What do the jokers stand for?", jokers)
      : _("Is the ace low or high?"),
    readings.map(option),
    closeButton(_("Cancel")),
  );
}
