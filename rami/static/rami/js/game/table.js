// Drawing the table from the state: the felt, what to do next, and the buttons for it.
import { byId, classes, element } from "../dom.js";
import { page, say } from "../match/page.js";
import { sayOf, spoken, written } from "./cards.js";
import { drawMelds, drawPile, drawSeats, token } from "./felt.js";
import { drawHand } from "./hand.js";
import { patch, write } from "./patch.js";
import { rematchButton, verdict } from "./results.js";
import { listed, myTurn, playOf, selectedCards, state, takenCards } from "./state.js";

const command = (key, label, primary) =>
  element("button", { type: "button", "data-key": key, class: primary ? "primary" : null }, label);

const canMeld = () => state.plays.some((action) => playOf(action).type === "meld");
const fits = (id) => state.plays.some((action) => playOf(action).meld === id);
const draws = (count) => listed("draw_discard").filter((action) => action.count === count);
const canTakeAlone = () => draws(state.taking).some((action) => !action.play);
const canDiscard = ([card, ...others]) => !others.length && listed("discard").some((action) => action.card === card);

function takingPrompt() {
  const [card] = takenCards();
  if (canTakeAlone()) return sayOf("takeTop", card);
  if (draws(state.taking).length === 0) return sayOf("cannotTake", card);
  return sayOf(state.taking === 1 ? "takeToPlay" : "takeDeep", card, { count: state.taking });
}

function prompt() {
  const { view, plays } = state;
  if (view.status === "finished") return verdict(view);
  if (view.turn === null) return say("roundOver", { number: view.round });
  if (view.turn !== view.you?.seat) return say("theirTurn", { name: view.seats[view.turn].name });
  if (state.taking) return takingPrompt();
  if (view.phase === "draw") return say(listed("pass").length ? "drawOrPass" : "draw");
  return say(plays.some((action) => action.type === "lay_off") ? "fitsMeld" : "play");
}

/** The last move alone would not tell someone who looked away why a card has left their hand. */
function missed() {
  const { timedOut } = state;
  if (!timedOut || state.view.status !== "playing") return "";
  return timedOut.card ? say("timedOutDiscard", { card: written(timedOut.card, "aJoker") }) : say("timedOut");
}

function commands() {
  const { view, taking } = state;
  if (view.status === "finished") return [view.last_round && command("result", say("lastRound")), rematchButton(view)];
  const sort = view.you && command("sort", say(state.order === "suit" ? "byRank" : "bySuit"));
  if (view.turn === null) return [sort];
  if (state.playingOut && view.turn !== view.you?.seat) return [sort, command("skip", say("skip"))];
  if (view.turn !== view.you?.seat) return [sort];
  if (taking) {
    const alone = taking === 1 && selectedCards().length === 1;
    const take =
      alone && canTakeAlone() ? command("take", say("take"), true) : command("meld", say("takeAndMeld"), canMeld());
    return [command("back", say("putBack"), myTurn() && draws(taking).length === 0), take];
  }
  if (view.phase === "draw") {
    return [sort, listed("pass").length ? command("pass", say("pass")) : command("draw", say("drawStock"), true)];
  }
  return [
    sort,
    command("meld", say("meld"), canMeld()),
    command("discard", say("discard"), canDiscard(selectedCards()) && state.plays.length === 0),
  ];
}

function drawWaiting({ seats, you }) {
  const seat = ({ seat, name, free }) =>
    element(
      "li",
      { class: free ? "free" : null },
      free ? element("span", { class: "token" }) : token(seats, seat),
      element("span", { class: "clip" }, free ? say(page.awaitsRematch ? "notAccepted" : "freeSeat") : name),
    );
  patch(byId("chairs"), seats.map(seat));
  byId("leave").hidden = !you;
}

function drawPlaying(view) {
  const drawing = myTurn() && view.phase === "draw";
  drawSeats(view);
  drawPile(view, (count, code) => ({
    "data-key": `pile:${view.discard_pile.length - count}`,
    "aria-label": say(count === 1 ? "topDiscard" : "buried", { card: spoken(code), count }),
    "aria-pressed": String(count <= state.taking),
    class: classes(drawing && draws(count).some((action) => action.play) && "playable"),
  }));
  drawMelds(view, (id) => ({ "data-key": `meld:${id}`, ...(fits(id) && { class: "fits", note: say("fits") }) }));
  byId("table").className = classes(
    view.turn === view.you?.seat && "my-turn",
    drawing && !state.taking && "drawing",
    view.status,
  );
  byId("table").dataset.busy = state.sending || state.playingOut;
  byId("last-move").hidden = state.taking > 0;
  drawHand();
  write(byId("prompt"), prompt());
  patch(byId("commands"), commands());
  write(byId("missed"), missed());
}

export function drawTable() {
  const { view } = state;
  const waiting = view.round === 0 && view.status === "waiting";
  byId("waiting").hidden = !waiting;
  byId("table").hidden = waiting;
  document.body.classList.toggle("dealt", !waiting);
  write(byId("status"), state.shutOut ? say("shutOut") : state.connected ? "" : say("offline"));
  write(byId("round"), waiting ? "" : say("round", { number: view.round }));
  document.title = `${myTurn() ? say("yourTurn") : page.title} · Rami 500`;
  if (waiting) drawWaiting(view);
  else drawPlaying(view);
}
