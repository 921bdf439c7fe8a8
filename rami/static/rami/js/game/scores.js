import { element } from "../shared/dom.js";
import { _, figure, signed } from "../shared/i18n.js";
import { bySuit } from "./cards.js";
import { spread } from "./faces.js";
import { token } from "./felt.js";

const line = (label, groups, points) =>
  element(
    "div",
    { class: "line" },
    element("span", { class: "hint" }, label),
    element("span", { class: "groups" }, groups.map(spread)),
    element("span", {}, signed(points)),
  );

/** How each seat's score for a round was made. */
export const scores = (seats, entries) =>
  entries.map(({ seat, melded, hand, melded_points, hand_points, score, total, unplayed }) => {
    const bonus = score - melded_points + hand_points;
    return element(
      "div",
      { class: "score" },
      element(
        "h3",
        {},
        token(seats, seat),
        element("span", { class: "clip" }, seats[seat].name),
        element("b", {}, signed(score)),
      ),
      melded.length > 0 && line(_("Table"), melded, melded_points),
      hand.length > 0 && line(_("Hand"), [bySuit(hand)], -hand_points),
      bonus !== 0 && line(_("Bonus"), [], bonus),
      unplayed && element("small", { class: "unplayed" }, _("No move made: left out of the statistics.")),
      element("p", { class: "hint" }, _("Total: %(total)s", { total: figure(total) })),
    );
  });

export function ending(seats, entries) {
  const out = entries.find((entry) => entry.went_out);
  return out ? _("%(name)s went out.", { name: seats[out.seat].name }) : _("The stock ran out.");
}
