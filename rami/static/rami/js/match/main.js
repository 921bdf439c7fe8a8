// The match page: the scoreboard or the keypad, redrawn whenever anything changes.
import { byId } from "../shared/dom.js";
import { watch } from "../shared/long-poll.js";
import { page } from "../shared/page-data.js";
import { showBoard } from "./board.js";
import { hasContent } from "./draft.js";
import { begin, currentDraft } from "./entry.js";
import { showKeypad } from "./keypad.js";
import { goTo, place } from "./navigation.js";
import { send, unsent } from "./outbox.js";
import { call, hear, onChange, recall, state } from "./state.js";
import { showStatus } from "./status.js";

function draw() {
  const draft = place() && page.mayScore ? currentDraft() : null;
  const wasEntering = document.body.classList.contains("entering");
  document.body.classList.toggle("entering", Boolean(draft));
  byId("keypad").hidden = !draft;
  byId("scoreboard").hidden = Boolean(draft);
  if (wasEntering !== Boolean(draft)) {
    byId(draft ? "keypad-title" : "board-title").focus();
    scrollTo(0, 0);
  }
  if (draft) return showKeypad(draft);
  showStatus();
  showBoard();
  followRematch();
}

/** Go to the rematch once there is one, unless this phone still holds a round of this match. */
function followRematch() {
  const { id, rematch, status } = state.match;
  // This match was deleted, perhaps as a rematch begun by mistake. The link may still lead to the one before it.
  if (page.link && state.shutOut === 404 && !unsent().length) return location.replace(`/t/${page.link}/`);
  const isNew = page.link || !page.match.rematch;
  if (!rematch || status === "playing" || !isNew || unsent().length || hasContent(recall("draft:new"))) return;
  location.replace(page.boardUrl.replace(id, rematch));
}

for (const [id, typing] of [
  ["count-cards", false],
  ["type-scores", true],
]) {
  byId(id).addEventListener("click", () => {
    goTo("new");
    begin(typing);
  });
}

// A link leads to the latest rematch, but a reload must come back to this match and its unsent rounds.
history.replaceState(history.state, "", page.boardUrl + location.hash);
history.scrollRestoration = "manual";
onChange(draw);
draw();
watch({ call, hear, state, version: () => state.match.version });
send();
