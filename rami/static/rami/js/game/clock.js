// The time left for the turn, by the server's clock: a phone's own can be minutes out.
import { _ } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { redraw } from "../shared/redraw.js";
import { announce } from "./log.js";
import { state } from "./state.js";

const SHORT = 10;
const HOUR = 3600;
const ahead = Date.parse(page.now) - Date.now();
let warnedOf;

function reading(seconds) {
  const minutes = Math.floor(seconds / 60) % 60;
  if (seconds >= HOUR) return _("%(hours)s h %(minutes)s min", { hours: Math.floor(seconds / HOUR), minutes });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Milliseconds until the player's own time starts to count. Infinite off turn, and with a clock of hours. */
export function untilMyTimeRuns() {
  const { deadline, turn, you, turn_seconds } = state.latest;
  if (!deadline || turn !== you?.seat || turn_seconds >= HOUR) return Number.POSITIVE_INFINITY;
  return Date.parse(deadline) - turn_seconds * 1000 - Date.now() - ahead;
}

export function drawClock() {
  const { deadline, turn, you } = state.latest;
  const seconds = Math.max(0, Math.ceil((Date.parse(deadline) - Date.now() - ahead) / 1000));
  const mine = turn === you?.seat;
  for (const clock of document.querySelectorAll(".clock")) {
    // The player's own deadline shows even while earlier moves or a result are on the screen.
    clock.hidden = !deadline || !(mine || (turn === state.view.turn && clock.id));
    clock.classList.toggle("short", seconds <= SHORT);
    if (deadline)
      redraw(clock, clock.id ? reading(seconds) : _("Time left for your turn: %(time)s", { time: reading(seconds) }));
  }
  if (deadline && mine && seconds <= SHORT && warnedOf !== deadline) {
    warnedOf = deadline;
    announce(_("Time left for your turn: %(time)s", { time: reading(seconds) }));
  }
}
