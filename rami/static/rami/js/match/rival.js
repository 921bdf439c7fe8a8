// Two phones entered one round differently: show both, and let the person choose.
import { button, classes, element } from "../dom.js";
import { closeButton, closeDialog, openDialog } from "./details.js";
import { toRound } from "./draft.js";
import { say, signed } from "./page.js";
import { state } from "./state.js";

function scoreIn(round, seat) {
  const entry = round.entries.find((each) => each.seat === seat.seat);
  return entry && !entry.sat_out ? signed(entry.score) : "–";
}

/** `choices` maps the key of each button's text to what it does. */
export function chooseBetween(theirs, draft, choices) {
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
  const heads = ["player", "theirs", "mine"].map((key) => element("th", { scope: "col" }, say(key)));
  const choice = ([key, act]) =>
    button(say(key), () => {
      closeDialog();
      act();
    });
  openDialog(
    say("rival", { number: theirs.number }),
    element(
      "table",
      { class: "versus" },
      element("thead", {}, element("tr", {}, heads)),
      element("tbody", {}, state.match.seats.map(row)),
    ),
    Object.entries(choices).map(choice),
    closeButton(say("later")),
  );
}
