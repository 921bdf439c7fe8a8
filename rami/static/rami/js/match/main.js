// The score-keeper's page, at /table/ or at a match's own address: one screen at a time, redrawn on any change.
import { confirmed } from "../shared/dialog.js";
import { byId, randomId } from "../shared/dom.js";
import { ignoreSecondTap } from "../shared/double-tap.js";
import { _ } from "../shared/i18n.js";
import { askAgain, watch } from "../shared/long-poll.js";
import { page } from "../shared/page-data.js";
import { stayAwake } from "../shared/wake-lock.js";
import { showBoard } from "./board.js";
import { hasContent } from "./draft.js";
import { currentDraft, openKeypad, storedDraft } from "./entry.js";
import { showKeypad } from "./keypad.js";
import { correctAddress, open, tableAddress, where } from "./navigation.js";
import { catchUp } from "./offline.js";
import { unsent } from "./queue.js";
import { submit } from "./refusals.js";
import { showRules } from "./rules-text.js";
import { startRematch } from "./starting.js";
import { call, hear, onServer, readState, seatsAtTable, state } from "./state.js";
import { showStatus } from "./status.js";
import { onChange, server } from "./store.js";
import { ask, send } from "./sync.js";
import { resetForm, showTableHome } from "./table-home.js";

const SCREENS = ["table-home", "scoreboard", "keypad", "rules-text"];
const shown = {};
let wasConnected = true;

function draw() {
  readState();
  correctAddress();
  const { place } = where();
  const draft = place && place !== "rules" && state.match && state.visitor.mayScore ? currentDraft() : null;
  const screen = place === "rules" ? "rules-text" : draft ? "keypad" : state.match ? "scoreboard" : "table-home";
  if (screen !== shown.screen) switchTo(screen);
  showHeader(screen);
  if (screen === "keypad") showKeypad(draft);
  if (screen === "rules-text") showRules(state.match, state.match && seatsAtTable().length);
  if (screen === "table-home") showTableHome();
  if (screen === "scoreboard") {
    showStatus();
    showBoard();
    followRematch();
  }
  followServer(screen);
}

function switchTo(screen) {
  for (const id of SCREENS) byId(id).hidden = id !== screen;
  document.body.classList.toggle("entering", screen === "keypad");
  document.body.classList.toggle("match", screen === "scoreboard");
  const isFirst = !shown.screen;
  shown.screen = screen;
  if (screen === "table-home") resetForm();
  if (isFirst) return;
  byId(screen).querySelector("h1").focus();
  scrollTo(0, 0);
}

function showHeader(screen) {
  const { match, visitor, connected } = state;
  const isThere = screen === "scoreboard" && onServer();
  const link = (id, href, needsServer) => {
    byId(id).hidden = !href;
    if (href) byId(id).href = href;
    byId(id).classList.toggle("unavailable", Boolean(needsServer && !connected));
  };
  link(
    "to-rules",
    screen !== "rules-text" && (isThere ? `${visitor.boardUrl}rules/` : tableAddress(match?.id, "rules")),
  );
  link("to-share", isThere && !visitor.link && `${visitor.boardUrl}share/`, true);
  link("to-options", isThere && !visitor.link && `${visitor.boardUrl}options/`, true);
  link("to-board", screen === "rules-text" && match && tableAddress(match.id));
}

/** Poll whichever match is open, and catch up as soon as the server is back. */
function followServer(screen) {
  const id = onServer()?.id;
  if (id !== shown.id) {
    shown.id = id;
    state.shutOut = false;
    askAgain();
  }
  const isBack = state.connected && !wasConnected;
  wasConnected = state.connected;
  if (isBack) catchUp();
  // This may be a copy from the browser's cache, which an upgrade has outdated.
  const isOutdated = page.version && server.version && server.version !== page.version;
  const isIdle = screen === "table-home" && ![...byId("start").elements.player].some(({ value }) => value);
  if (isOutdated && isIdle && state.connected) location.reload();
}

/** Go to the rematch once there is one, unless this phone still holds a round of this match. */
function followRematch() {
  const { id, status } = state.match;
  if (id !== page.match?.id || !state.connected || unsent(id).length) return;
  // This match was deleted, perhaps as a rematch begun by mistake. The link may still lead to the one before it.
  if (page.link && state.shutOut === 404) return location.replace(`/t/${page.link}/`);
  const { rematch } = onServer();
  const hasJustBegun = !page.match.rematch && rematch !== shown.ownRematch;
  // An account cannot read a game's rematch before sitting down in it. A watcher may have come for the old scores.
  const isNew = page.gameUrl ? page.link && hasJustBegun : page.link || hasJustBegun;
  if (!rematch || status === "playing" || !isNew || hasContent(storedDraft("new"))) return;
  location.replace(page.boardUrl.replace(id, rematch));
}

/** The server is asked first, so that two phones that tap Rematch together end up in the same one. */
async function rematch({ currentTarget }) {
  const [{ match }, id] = [state, randomId()];
  currentTarget.disabled = true;
  const isUpToDate = state.connected && !unsent(match.id).length;
  const { data } = isUpToDate ? await ask("POST", `matches/${match.id}/rematch/`, { id }, { seconds: 4 }) : {};
  currentTarget.disabled = false;
  if (data && match.id === page.match?.id) return location.replace(`/matches/${data.id}/`);
  shown.ownRematch = data?.id ?? startRematch(match, seatsAtTable(match), id);
  open(shown.ownRematch);
  send();
}

async function finish() {
  const { id } = state.match;
  const question = _("End the match now? Whoever leads alone wins. You can reopen it later.");
  if (await confirmed(question, _("End the match"))) submit({ type: "finish", match: id });
}

const commands = {
  "count-cards": () => openKeypad("new", false),
  "type-scores": () => openKeypad("new", true),
  rematch,
  finish,
};
for (const [id, command] of Object.entries(commands)) {
  byId(id).addEventListener("click", (event) => {
    command(event);
    ignoreSecondTap(event);
  });
}

history.scrollRestoration = "manual";
onChange(draw);
draw();
stayAwake();
watch({
  call,
  state,
  version: () => onServer()?.version ?? 0,
  hear(reply) {
    hear(reply);
    send();
  },
});
