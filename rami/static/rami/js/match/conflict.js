// Two phones entered one round differently: show both, and let the person choose.

import { closeButton, closeDialog, openDialog } from "../shared/dialog.js";
import { button, classes, element } from "../shared/dom.js";
import { _, signed } from "../shared/i18n.js";
import { toRound } from "./draft.js";
import { state } from "./state.js";

function scoreIn(round, seat) {
  const entry = round.entries.find((each) => each.seat === seat.seat);
  return entry && !entry.sat_out ? signed(entry.score) : "–";
}

/** `keepBoth` may be left out. */
export function chooseBetween(theirs, draft, { keepTheirs, useMine, keepBoth }) {
  const mine = toRound(draft);
  const row = (seat) => {
    const scores = [scoreIn(theirs, seat), scoreIn(mine, seat)];
    return element(
      "tr",
      { class: classes(scores[0] !== scores[1] && "differs") },
      element("th", { scope: "row", class: "clip" }, seat.name),
      scores.map((score) => element("td", {}, score)),
    );
  };
  const heads = [_("Player"), _("Theirs"), _("Mine")].map((title) => element("th", { scope: "col" }, title));
  const choice = (label, act) =>
    act &&
    button(label, () => {
      closeDialog();
      act();
    });
  openDialog(
    _("Another phone saved round %(number)s differently", { number: theirs.number }),
    [
      element(
        "table",
        { class: "versus" },
        element("thead", {}, element("tr", {}, heads)),
        element("tbody", {}, state.match.seats.map(row)),
      ),
      choice(_("Keep theirs"), keepTheirs),
      choice(_("Use mine instead"), useMine),
      choice(_("Keep both: mine is the next round"), keepBoth),
    ],
    closeButton(_("Decide later")),
  );
}
