// The card table's entry point: it wires up the buttons, and starts following the game.
import { byId } from "../shared/dom.js";
import { watch } from "../shared/long-poll.js";
import { stayAwake } from "../shared/wake-lock.js";
import { askForHint } from "./advice.js";
import { call } from "./api.js";
import { followOtherGames } from "./attention.js";
import { callOn, startCall } from "./calling.js";
import { drawClock } from "./clock.js";
import { useFourColours } from "./colours.js";
import { keepingFocus } from "./keyboard.js";
import { openLog } from "./log.js";
import { openMenu, openSeats, resume, stop } from "./menu.js";
import { discard, pick, play, putBack, send, takeTop, toggle, touchPile } from "./moves.js";
import { hear, hurry, lookBack, onCaughtUp } from "./playback.js";
import { showResult } from "./results.js";
import { change, myTurn, onChange, remember, state } from "./state.js";
import { drawTable } from "./table.js";
import { leave, start } from "./waiting.js";

function sort() {
  change({ order: state.order === "suit" ? "rank" : "suit" });
  remember("order", state.order);
}

const draw = (target) => send({ type: "draw_stock" }, target);

// By a button's `data-key`, which may name a card, a place or a meld after a colon.
const TAPS = {
  stock: draw,
  draw,
  pass: (target) => send({ type: "pass" }, target),
  pile: (target, place) => (state.calling === null ? touchPile : callOn)(Number(place), target),
  rummy: startCall,
  hint(target) {
    if (state.playingOut) hurry();
    askForHint(target);
  },
  hand: (target, id) => toggle(id, target),
  meld: (target, id) => play(id && Number(id), target),
  "close-hint": () => change({ hint: null }),
  take: takeTop,
  back: putBack,
  discard,
  sort,
  skip: hurry,
  seat: openSeats,
  log: openLog,
  menu: openMenu,
  start,
  leave,
  resume,
  abandon: (target) => stop("abandon", target),
  result: () => showResult(state.view.last_round, { again: true }),
};

document.addEventListener("click", (event) => {
  const target = event.target.closest("[data-key]");
  const [kind, which] = target?.dataset.key.split(":") ?? [];
  TAPS[kind]?.(target, which);
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !document.querySelector("dialog[open]")) putBack();
});

function ready() {
  pick({});
  if (myTurn() && state.view.phase === "draw") byId("pile").lastElementChild?.scrollIntoView({ block: "nearest" });
}

onChange(() => keepingFocus(drawTable));
onChange(drawClock);
onCaughtUp(ready);
addEventListener("resize", () => change({}));
setInterval(drawClock, 500);

useFourColours();
ready();
if (state.view.last_round?.number > state.seenRound) showResult(state.view.last_round);
lookBack();
stayAwake();
followOtherGames();
watch({ call, hear, state, version: () => state.latest.version });
