// Drawing the table from the state: the felt, what to do next, and the buttons for it.
import { byId, classes, element } from "../shared/dom.js";
import { _, ngettext, pgettext } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { redraw } from "../shared/redraw.js";
import { roundOf } from "../shared/rounds.js";
import { advice, litBy } from "./advice.js";
import { whyShutOut } from "./api.js";
import { capitalised, spoken, written } from "./cards.js";
import { drawMelds, drawPile, drawSeats, standsIn } from "./felt.js";
import { drawHand } from "./hand.js";
import { rematchButton, verdict } from "./results.js";
import { fitMelds } from "./room.js";
import { listed, myTurn, playOf, selectedCards, state, swaps, takenCards } from "./state.js";
import { drawWaiting } from "./waiting.js";

const command = (key, label, primary) =>
  element("button", { type: "button", "data-key": key, class: primary ? "primary" : null }, label);

const canMeld = () => state.plays.some((action) => playOf(action).type === "meld");
const fits = (id) => state.plays.some((action) => playOf(action).meld === id);
const swapsIn = (id) => swaps().some(({ meld }) => meld === id);
const canCall = (count) => listed("call_rummy").some((call) => call.count === count);
const draws = (count) => listed("draw_discard").filter((action) => action.count === count);
const canTakeAlone = () => draws(state.taking).some((action) => !action.play);
const canDiscard = ([card, ...others]) => !others.length && listed("discard").some((action) => action.card === card);

function takingPrompt() {
  const card = written(takenCards()[0], "theJoker");
  if (canTakeAlone()) return _("Take %(card)s, or put it back.", { card });
  if (draws(state.taking).length === 0)
    return _("%(card)s would have to be played at once, and you have no play for it.", { card });
  return ngettext(
    "To take %(card)s, play it now: pick its meld, or tap a lit one.",
    "You take %(count)s cards and must play %(card)s: pick its meld, or tap a lit one.",
    state.taking,
    { card },
  );
}

function prompt() {
  const { view, plays } = state;
  if (view.status === "finished") return verdict(view);
  if (view.turn === null) return _("End of round %(number)s", { number: view.round });
  if (state.calling !== null) return _("Tap the discard that can be played.");
  const { name } = view.seats[view.turn];
  if (view.turn !== view.you?.seat) {
    if (view.paused) return _("%(name)s plays next.", { name });
    return standsIn(view.seats[view.turn])
      ? _("A bot is playing for %(name)s…", { name })
      : _("%(name)s is playing…", { name });
  }
  if (state.taking) return capitalised(takingPrompt());
  if (view.phase === "draw")
    return listed("pass").length
      ? _("The stock is empty: tap a discard, or pass.")
      : _("Your turn: draw, or tap a discard.");
  if (swaps().length) return _("Tap the lit meld to take its joker.");
  return plays.some((action) => action.type === "lay_off")
    ? _("Tap a lit meld to lay off there.")
    : _("Pick cards to meld, or one to discard.");
}

/** What happened while the player was not looking: a pause, a call, or a time-out that took a card from them. */
function missed() {
  const { timedOut } = state;
  if (state.view.paused) return _("Paused: nobody has played for three turns.");
  if (state.view.status !== "playing") return "";
  if (!timedOut) return state.called === null ? "" : _("%(name)s called “Rummy!”", state.view.seats[state.called]);
  return timedOut.card
    ? _("Your time ran out: %(card)s was discarded for you.", { card: written(timedOut.card, "aJoker") })
    : _("Your time ran out.");
}

function commands() {
  const { view, taking } = state;
  if (view.status === "finished") return [view.last_round && command("result", _("Last round")), rematchButton(view)];
  const sort = view.you && command("sort", state.order === "suit" ? _("Sort by rank") : _("Sort by suit"));
  if (view.turn === null) return [sort];
  if (state.calling !== null) return [sort, command("back", _("Cancel"))];
  if (state.playingOut && view.turn !== view.you?.seat) return [sort, command("skip", _("Skip ahead"))];
  if (view.you && view.paused && view.turn !== view.you.seat)
    return [command("abandon", _("Abandon the game")), command("resume", _("Resume"), true)];
  if (view.turn !== view.you?.seat) return [sort];
  if (taking) {
    const alone = taking === 1 && selectedCards().length === 1;
    const take =
      alone && canTakeAlone()
        ? command("take", pgettext("button", "Take"), true)
        : command("meld", _("Take and meld"), canMeld());
    return [command("back", _("Put back"), myTurn() && draws(taking).length === 0), take];
  }
  if (view.phase === "draw") {
    return [
      sort,
      listed("pass").length
        ? command("pass", _("Pass and end the round"))
        : command("draw", pgettext("button", "Draw"), !advice()?.action?.count),
    ];
  }
  return [
    sort,
    command("meld", pgettext("button", "Meld"), canMeld()),
    command(
      "discard",
      pgettext("button", "Discard"),
      canDiscard(selectedCards()) && !state.plays.length && !swaps().length,
    ),
  ];
}

function drawPlaying(view) {
  const drawing = myTurn() && view.phase === "draw" && state.calling === null;
  const advised = advice();
  const lit = litBy(advised?.action, view, state.taking);
  drawSeats(view);
  byId("stock").classList.toggle("advised", Boolean(lit.stock));
  drawPile(view, (count, code) => ({
    "data-key": `pile:${view.discard_pile.length - count}`,
    "aria-label": ngettext("%(card)s, top discard", "%(card)s, takes %(count)s cards", count, { card: spoken(code) }),
    "aria-pressed": String(count <= state.taking),
    // A card that anyone may call is not pointed out.
    class: classes(
      drawing && draws(count).some((action) => action.play) && !canCall(count) && "playable",
      count === lit.count && "advised",
    ),
  }));
  drawMelds(view, (id) => ({
    "data-key": `meld:${id}`,
    class: classes((fits(id) || swapsIn(id)) && "fits", id === lit.meld && "advised"),
    note: swapsIn(id) ? _("Take the joker here:") : fits(id) && _("Lay off here:"),
  }));
  byId("table").className = classes(
    view.turn === view.you?.seat && "my-turn",
    drawing && !state.taking && !lit.count && !page.lesson && "drawing",
    view.status,
  );
  byId("table").dataset.busy = state.sending || state.playingOut;
  byId("last-move").hidden = state.taking > 0 || Boolean(advised);
  redraw(byId("advice"), advised?.text);
  byId("close-hint").hidden = !advised || Boolean(page.lesson);
  byId("hint").hidden = !(view.hints && view.you && view.status === "playing") || Boolean(advised || page.lesson);
  byId("rummy").hidden = !(view.rules.call_rummy && view.you && view.status === "playing");
  byId("rummy").setAttribute("aria-pressed", state.calling !== null);
  drawHand(lit.cards);
  redraw(byId("prompt"), !advised && prompt());
  redraw(byId("commands"), commands());
  redraw(byId("missed"), missed());
  if (page.lesson) drawLesson(advised);
  fitMelds(view.round);
}

/** A lesson's own words take the prompt's place, and at its end its buttons take that of the commands. */
function drawLesson(step) {
  const isOver = Boolean(step) && !step.action;
  byId("cue").hidden = true;
  const hasJustEnded = isOver && byId("lesson-end").hidden;
  byId("commands").hidden = isOver;
  byId("lesson-end").hidden = !isOver;
  if (hasJustEnded) byId("lesson-end").querySelector(".primary").focus();
}

// Starting the next lesson deletes this one, a moment before the page is left.
let isLeavingLesson = false;
byId("lesson-end")?.addEventListener("sending", () => {
  isLeavingLesson = true;
});

function trouble() {
  const { shutOut, connected } = state;
  if (isLeavingLesson) return "";
  if (!shutOut) return connected ? "" : _("No connection to the server. Trying again…");
  const href = `/login/?next=${encodeURIComponent(page.gameUrl)}`;
  return [whyShutOut(shutOut), " ", shutOut === 401 && !page.link && element("a", { href }, _("Log in"))];
}

export function drawTable() {
  const { view } = state;
  const waiting = view.round === 0 && view.status === "waiting";
  // Whoever could see this table has left it, perhaps on another phone. The server knows where that leads.
  if (waiting && state.shutOut === 404 && (page.link || page.seated)) return location.reload();
  byId("waiting").hidden = !waiting;
  byId("table").hidden = waiting;
  document.body.classList.toggle("dealt", !waiting);
  redraw(byId("status"), trouble());
  redraw(byId("round"), waiting ? "" : (page.lesson?.title ?? roundOf(view.round, view.rules)));
  document.title = [myTurn() ? _("Your turn") : page.title, "Rami 500"].join(" · ");
  if (waiting) drawWaiting(view);
  else drawPlaying(view);
}
