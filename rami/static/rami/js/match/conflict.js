// Two phones entered one round differently: show both, and let the person choose.
import { closeButton, closeDialog, openDialog } from "../shared/dialog.js";
import { button, classes, element } from "../shared/dom.js";
import { ignoreSecondTap } from "../shared/double-tap.js";
import { _, signed } from "../shared/i18n.js";

function scoreIn(entries, seat) {
  const entry = entries.find((each) => each.seat === seat.seat);
  return entry && !entry.sat_out ? signed(entry.score) : "–";
}

/** `theirs` is a round and `mine` its entries here. `choices` pairs each button's label with what it does. */
export function chooseBetween(seats, theirs, mine, choices) {
  const row = (seat) => {
    const scores = [scoreIn(theirs.entries, seat), scoreIn(mine, seat)];
    return element(
      "tr",
      { class: classes(scores[0] !== scores[1] && "differs") },
      element("th", { scope: "row" }, seat.name),
      scores.map((score) => element("td", {}, score)),
    );
  };
  const heads = [_("Player"), _("Theirs"), _("Mine")].map((title) => element("th", { scope: "col" }, title));
  const table = element(
    "table",
    { class: "versus" },
    element("thead", {}, element("tr", {}, heads)),
    element("tbody", {}, seats.map(row)),
  );
  const choice = ([label, act]) =>
    button(label, (event) => {
      closeDialog();
      act();
      ignoreSecondTap(event);
    });
  const title = _("Another phone saved round %(number)s differently", { number: theirs.number });
  openDialog(title, [table, choices.map(choice)], closeButton(_("Decide later")));
}
