// The line above the scores that says what has not reached the server, and why.
import { button, byId, element } from "../shared/dom.js";
import { _, ngettext } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { redraw } from "../shared/redraw.js";
import { hasContent, isChanged, toRound } from "./draft.js";
import { goTo } from "./navigation.js";
import { unsent } from "./outbox.js";
import { remove } from "./round-dialog.js";
import { resolve } from "./saving.js";
import { changed, recall, remember, state } from "./state.js";

const notice = (kind, ...content) => element("div", { class: `notice stack ${kind}` }, ...content);

function refusal(draft) {
  const conflict = draft.error.code === "round_exists";
  const { number } = draft;
  return notice(
    "error",
    element(
      "p",
      {},
      conflict
        ? _("Another phone saved round %(number)s differently", { number })
        : _("Round %(number)s is not saved yet. %(why)s", { number, why: draft.error.detail }),
    ),
    element(
      "div",
      { class: "actions" },
      button(conflict ? _("Compare and choose") : _("Correct"), () => resolve(draft)),
      !conflict && button(_("Remove"), () => remove(toRound(draft)), { class: "danger" }),
    ),
  );
}

/** Drafts that would otherwise lie unseen: a correction left halfway, or a round that another phone has saved. */
function looseEnds() {
  const ends = state.match.rounds
    .filter((round) => recall(`draft:${round.id}`) && isChanged(recall(`draft:${round.id}`)))
    .map((round) => ({
      place: round.id,
      text: _("Your correction of round %(number)s is not saved.", { number: round.number }),
    }));
  const draft = recall("draft:new");
  const overtaken = hasContent(draft) && (draft.number <= state.match.round_count || state.match.ended);
  return overtaken
    ? [
        ...ends,
        {
          place: "new",
          text: _("You had begun entering round %(number)s, but the match has moved on.", {
            number: draft.number,
          }),
        },
      ]
    : ends;
}

function looseEnd({ place, text }) {
  const clear = () => {
    remember(`draft:${place}`, null);
    changed();
  };
  const actions = [button(_("Open it"), () => goTo(place)), button(_("Clear"), clear)];
  return notice("", element("p", {}, text), element("div", { class: "actions" }, actions));
}

function trouble(waiting) {
  if (state.shutOut)
    return notice(
      "error",
      waiting.length
        ? _(
            "You no longer have access to this match, and this phone holds unsent rounds. Get a new link to keep score, and open it here to send them.",
          )
        : _("This match was deleted, or you no longer have access to it."),
    );
  const refused = waiting.find((draft) => draft.error);
  if (refused) return refusal(refused);
  if (waiting.length)
    return notice(
      "",
      ngettext(
        "%(count)s unsent round. It is safe on this phone, and the totals include it.",
        "%(count)s unsent rounds. They are safe on this phone, and the totals include them.",
        waiting.length,
      ),
    );
  return !state.connected && notice("", _("No connection to the server. Trying again…"));
}

export function showStatus() {
  redraw(byId("status"), trouble(unsent()), page.mayScore && looseEnds().map(looseEnd));
}
