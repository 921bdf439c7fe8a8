// Every screen is in one page, so that none needs the server. The address says which is showing:
//   /table/#                the matches on this phone, and the form that starts one
//   /table/#/rules          the standard rules
//   /table/#MATCH/PLACE     PLACE is "new" for the next round, a round's id to correct it, "rules", or nothing
// The match that the server put in the page also goes by its own address, followed by #PLACE.
import { page } from "../shared/page-data.js";
import { changed, server } from "./store.js";

export const TABLE = "/table/";

export function where() {
  const parts = location.hash.slice(1).split("/");
  const [matchId, place = ""] = location.pathname === TABLE ? parts : [page.match.id, ...parts];
  return { matchId, place };
}

export const tableAddress = (matchId = "", place = "") => `${TABLE}#${matchId}${place && "/"}${place}`;

/** While the server is away it is under /table/, which a tab that the phone has put to sleep can load again. */
function address(matchId, place) {
  const isOwn = matchId === page.match?.id && place !== "rules" && (server.connected || !page.mayScore);
  return isOwn ? page.boardUrl + (place && `#${place}`) : tableAddress(matchId, place);
}

export function correctAddress() {
  const { matchId, place } = where();
  const wanted = address(matchId, place);
  if (wanted.replace(/#$/, "") !== location.pathname + location.hash) history.replaceState(history.state, "", wanted);
}

export function open(matchId, place = "") {
  const from = where();
  if (from.matchId === matchId && from.place && place) history.replaceState(history.state, "", address(matchId, place));
  else history.pushState({ fromBoard: from.matchId === matchId && !from.place }, "", address(matchId, place));
  changed();
}

export const goTo = (place) => open(where().matchId, place);

export function toBoard() {
  const { matchId, place } = where();
  if (!place) return;
  const pushed = history.state?.fromBoard;
  // Going back takes a moment, and the keypad must not start a fresh draft meanwhile.
  history.replaceState(null, "", address(matchId, ""));
  if (pushed) history.back();
  changed();
}

addEventListener("popstate", changed);
