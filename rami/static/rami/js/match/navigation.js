// The scoreboard and the keypad are one page, so that both work offline. The address says which is showing.
import { changed } from "./state.js";

/** "new" for the next round, a round's id to correct it, or "" for the scoreboard. */
export const place = () => location.hash.slice(1);

export function goTo(round) {
  if (place()) history.replaceState(history.state, "", `#${round}`);
  else history.pushState({ fromBoard: true }, "", `#${round}`);
  changed();
}

export function toBoard() {
  if (!place()) return;
  const pushed = history.state?.fromBoard;
  // Going back takes a moment, and the keypad must not start a fresh draft meanwhile.
  history.replaceState(null, "", location.pathname + location.search);
  if (pushed) history.back();
  changed();
}

addEventListener("popstate", changed);
