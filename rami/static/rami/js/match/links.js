// No link leads to the browser's error page. With the server away, it leads to the same thing in /table/, or says why not.

import { closeDialog } from "../shared/dialog.js";
import { button, byId } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { sayServerIsAway, serverAnswers } from "../shared/server.js";
import { open, TABLE, tableAddress } from "./navigation.js";
import { isCached } from "./offline.js";
import { matchOf } from "./queue.js";
import { changed, server } from "./store.js";

// The score-keeper's page has all of /table/ in it.
const hasTable = Boolean(byId("table-home"));
const MATCH = /^\/(?:matches|t\/\w+)\/([0-9a-f-]{36})\/(rules)?\/?$/;

/** `[matchId, place]`, if /table/ has a screen for this address. */
function screenFor({ pathname, hash }) {
  if (pathname === TABLE) return hash.slice(1).split("/");
  const [, matchId, place] = pathname.match(MATCH) ?? [];
  return matchId ? matchOf(matchId) && [matchId, place] : { "/": [""], "/rules/": ["", "rules"] }[pathname];
}

export const canOpenTable = async () => hasTable || (await isCached());

export function openTable(matchId = "", place = "") {
  closeDialog();
  if (hasTable) open(matchId, place);
  else location.assign(tableAddress(matchId, place));
}

async function follow(link) {
  const screen = screenFor(link);
  const needsNoServer = screen && (link.pathname === TABLE || !server.connected) && (await canOpenTable());
  if (needsNoServer) return openTable(...screen);
  server.connected = await serverAnswers();
  if (server.connected) return location.assign(link.href);
  changed();
  const canScore = await canOpenTable();
  if (screen && canScore) openTable(...screen);
  else
    sayServerIsAway(
      canScore && !hasTable && button(_("Keep score without it"), () => openTable(), { class: "primary" }),
    );
}

export function guardLinks() {
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || link?.target;
    if (!link || elsewhere || event.defaultPrevented || link.origin !== location.origin) return;
    if (link.getAttribute("href").startsWith("#")) return;
    event.preventDefault();
    follow(new URL(link.href));
  });
}
