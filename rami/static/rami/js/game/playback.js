// Bringing the screen up to date with the server, one move at a time.

import { closeDialog } from "../shared/dialog.js";
import { _ } from "../shared/i18n.js";
import { insist, sleep } from "./api.js";
import { spoken, without } from "./cards.js";
import { untilMyTimeRuns } from "./clock.js";
import { after, calledAfter, timedOutAfter } from "./events.js";
import { announce, record, recordEarlier } from "./log.js";
import { animate } from "./motion.js";
import { explain, forgetRefusal, tooLate } from "./refusal.js";
import { endedWith, showResult } from "./results.js";
import { change, state } from "./state.js";

// With more events than this to catch up on, jump to the end instead of showing each.
const LONGEST_BACKLOG = 60;
// A watcher's screen may be unattended, so a round's result closes by itself.
const WATCHERS_RESULT_MS = 15_000;
// The bots wait only a few seconds for a call, so the moves that lead up to one are shown within this time.
const BEFORE_A_CALL_MS = 1500;
const DRAWS = ["draw_stock", "draw_discard", "call_rummy"];
let shownAt = 0;
let hurrying = false;
let wake;
let caughtUp;

export const onCaughtUp = (listener) => {
  caughtUp = listener;
};

export function hurry() {
  hurrying = true;
  wake?.();
}

/** Take in a reply that holds a view, a refusal, or nothing. */
export function hear({ data, error, status }) {
  if (status === 401) state.shutOut = status;
  if (data?.version > state.latest.version) state.latest = data;
  if (!state.playingOut && state.latest.version > state.view.version) catchUp();
  change({ connected: Boolean(data || error) });
}

const timedOutIn = (events) =>
  events.reduce((before, event) => timedOutAfter(before, event, state.view.you), state.timedOut);

/** Load the events from before the page was opened, for the log and to tell whether the player's turn timed out. */
export async function lookBack() {
  const events = await recordEarlier();
  if (state.timedOut === undefined) change({ timedOut: timedOutIn(events) });
}

async function catchUp() {
  state.playingOut = true;
  try {
    while (state.view.version < state.latest.version) await playOut(state.latest);
  } finally {
    hurrying = false;
    change({ playingOut: false });
  }
  caughtUp();
}

async function playOut(latest) {
  const { data } = await insist("GET", `events/?after=${state.view.last_event}`, undefined, () => hear({}));
  const events = data?.results.filter((event) => event.number <= latest.last_event) ?? [];
  if (events.length > LONGEST_BACKLOG) {
    record(events, latest.seats);
    change({ view: latest, taking: 0, selected: new Set(), plays: [], drawn: [], calling: null });
    change({ timedOut: timedOutIn(events) });
    if (latest.last_round?.number > state.seenRound) await result(latest.last_round.number, latest);
    return;
  }
  for (const event of events) {
    if (event.seat !== state.view.you?.seat || event.type === "round_end") await pause(event);
    show(event, latest);
    if (event.type === "round_end") await result(event.round, latest);
  }
  change({ view: latest });
}

function paceAt(number) {
  const { legal_actions, last_event } = state.latest;
  if (!legal_actions.some(({ type }) => type === "call_rummy")) return state.pace;
  return Math.min(state.pace, BEFORE_A_CALL_MS / (last_event - number + 2));
}

function pause({ type, number }) {
  // The server allows for the usual pace. At a slower one, the rest is skipped before it can cost the player time.
  const left = Math.min(shownAt + paceAt(number) - Date.now(), untilMyTimeRuns());
  if (left <= 0 || hurrying || document.hidden || ["deal", "game_end", "join", "start"].includes(type)) return;
  return new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, left);
  });
}

function show(event, latest) {
  const before = state.view;
  const view = after(before, event, latest);
  const changes = { view, plays: [], timedOut: timedOutAfter(state.timedOut, event, view.you) };
  changes.called = calledAfter(state.called, event, view.you);
  record([event], latest.seats, { aloud: true });
  if (event.type === "deal" || event.seat === view.you?.seat) {
    const drawn = [...DRAWS, "swap_joker"].includes(event.type) ? without(view.you.hand, before.you.hand) : [];
    Object.assign(changes, { taking: 0, selected: new Set(), drawn });
    if (event.type === "draw_stock" && drawn.length)
      announce(_("You drew: %(card)s.", { card: spoken(drawn[0], "aJoker") }));
  }
  const endsCall = state.calling !== null && event.version > state.calling;
  if (endsCall) changes.calling = null;
  // Someone else has taken the turn that the player was about to begin.
  if (event.type === "call_rummy") changes.taking = 0;
  forgetRefusal();
  animate(event, () => change(changes));
  if (endsCall && DRAWS.includes(event.type) && event.seat !== view.you.seat) explain(null, tooLate());
  shownAt = Date.now();
}

async function result(number, latest) {
  const round =
    latest.last_round.number === number ? latest.last_round : (await insist("GET", `rounds/${number}/`)).data;
  if (!round) return;
  const seen = showResult(round);
  // Later moves wait until the result is closed, but after the last round there are none.
  if (endedWith(latest, number)) return;
  const timeUp = !latest.you && sleep(WATCHERS_RESULT_MS).then(() => true);
  if (await Promise.race([seen, timeUp || seen])) closeDialog();
  hurrying = false;
  shownAt = Date.now();
}
