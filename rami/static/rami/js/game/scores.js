import { element } from "../shared/dom.js";
import { figure, gettext, signed } from "../shared/i18n.js";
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
  entries.map(({ seat, melded, hand, melded_points, hand_points, score, total }) => {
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
      melded.length > 0 && line(gettext("Table"), melded, melded_points),
      hand.length > 0 && line(gettext("Hand"), [bySuit(hand)], -hand_points),
      bonus !== 0 && line(gettext("Bonus"), [], bonus),
      element("p", { class: "hint" }, gettext("Total: %(total)s", { total: figure(total) })),
    );
  });

export function ending(seats, entries) {
  const out = entries.find((entry) => entry.went_out);
  return out ? gettext("%(name)s went out.", { name: seats[out.seat].name }) : gettext("The stock ran out.");
}
