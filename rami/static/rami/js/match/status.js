// The notices above the scores: what has not reached the server, and why.
import { button, byId, element } from "../shared/dom.js";
import { _, ngettext } from "../shared/i18n.js";
import { redraw } from "../shared/redraw.js";
import { hasContent } from "./draft.js";
import { openKeypad, roundWithId, storedDraft } from "./entry.js";
import { unsentAsExport } from "./export-file.js";
import { TABLE } from "./navigation.js";
import { movedUp, unsent } from "./queue.js";
import { logInLink, refusalOf } from "./refusals.js";
import { hasLostAccess, state } from "./state.js";
import { changed, draftPlaces, isSafe, remember } from "./store.js";
import { fingerprint, toEntries, toPlayers } from "./tally.js";

export function notice(kind, text, ...buttons) {
  const actions = buttons.flat().filter(Boolean);
  return element(
    "div",
    { class: `notice stack ${kind}` },
    element("p", {}, text),
    actions.length > 0 && element("div", { class: "actions" }, actions),
  );
}

function download() {
  const href = URL.createObjectURL(new Blob([JSON.stringify(unsentAsExport())], { type: "application/json" }));
  element("a", { href, download: `rami-unsent-${new Date().toISOString().slice(0, 10)}.json` }).click();
}

export const saveFileButton = () => button(_("Save as a file"), download);

/** What waits for the server in this match, in a few words. */
export function whatIsUnsent(matchId) {
  const operations = unsent(matchId);
  const rounds = new Set(operations.flatMap(({ round }) => round ?? [])).size;
  if (operations[0]?.type === "start") return _("This match is only on this phone so far.");
  if (rounds) return ngettext("%(count)s unsent round.", "%(count)s unsent rounds.", rounds);
  return operations.length ? _("A change is unsent.") : "";
}

/** It can stay for a week, so all but its first line is folded away. */
export function noServer(unsentText = "") {
  const canReload = navigator.serviceWorker?.controller;
  const summary = [_("No server."), unsentText, canReload ? "" : _("Do not reload or go back.")];
  const more = [
    _("Scoring works, and is sent when it is back. Sharing, options and history do not."),
    canReload ? "" : _("If you lose this page, open %(address)s.", { address: location.host + TABLE }),
  ];
  return element(
    "details",
    { class: "notice" },
    element("summary", {}, summary.join(" ")),
    element("p", {}, more.join(" ")),
  );
}

function trouble() {
  const { id } = state.match;
  const refusal = refusalOf(id);
  if (refusal) return notice("error", refusal.text, refusal.buttons, saveFileButton());
  if (hasLostAccess()) return notice("error", _("This match was deleted, or you no longer have access to it."));
  if (state.shutOut)
    return notice("error", _("You are logged out. Nothing is lost: log in, and it will be sent."), logInLink(id));
  if (!isSafe("queue")) {
    return notice(
      "error",
      _("This browser's storage is full or off, so unsent rounds go with this page."),
      saveFileButton(),
    );
  }
  if (state.connected) return null;
  if (!state.visitor.mayScore) return notice("", _("No connection to the server. Trying again…"));
  return noServer(whatIsUnsent(id));
}

/** Why a draft would otherwise lie unseen: a correction left halfway, or a round that another phone has saved. */
function looseEnd(place) {
  const { match } = state;
  const draft = storedDraft(place);
  if (!draft) return null;
  if (place === "new") {
    const { number } = movedUp(draft, match);
    const overtaken = hasContent(draft) && (number <= match.round_count || match.ended);
    return overtaken && _("You had begun entering round %(number)s, but the match has moved on.", { number });
  }
  const round = roundWithId(place);
  if (!round) return _("This round was removed, so your correction of it is not saved.");
  const entered = (players) => fingerprint(toEntries(players, match.rules));
  const isChanged = entered(draft.players) !== entered(toPlayers(round.entries, match.rules));
  return isChanged && _("Your correction of round %(number)s is not saved.", round);
}

function looseEndNotice(place) {
  const text = looseEnd(place);
  const clear = () => {
    remember(`draft:${state.match.id}:${place}`, null);
    changed();
  };
  return (
    text &&
    notice(
      "",
      text,
      button(_("Open it"), () => openKeypad(place)),
      button(_("Clear"), clear),
    )
  );
}

export function showStatus() {
  redraw(byId("status"), trouble(), state.visitor.mayScore && draftPlaces(state.match.id).map(looseEndNotice));
}
