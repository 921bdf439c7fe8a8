// One round, opened from the scoreboard: its cards, and the way to correct or remove it.
import { closeButton, closeDialog, confirmed, openDialog } from "../shared/dialog.js";
import { button, element } from "../shared/dom.js";
import { ignoreSecondTap } from "../shared/double-tap.js";
import { _, signed } from "../shared/i18n.js";
import { card } from "./cards.js";
import { openKeypad } from "./entry.js";
import { submit } from "./refusals.js";
import { state } from "./state.js";
import { fingerprint } from "./tally.js";

export const roundTitle = ({ unsent, number }) =>
  unsent ? _("Round %(number)s (unsent)", { number }) : _("Round %(number)s", { number });

export function openRound(round, tap) {
  const { mayScore, gameUrl } = state.visitor;
  const correct = (event) => {
    closeDialog();
    openKeypad(round.id);
    ignoreSecondTap(event);
  };
  openDialog(
    roundTitle(round),
    round.entries.map(detail),
    mayScore && [
      button(_("Correct"), correct),
      button(_("Remove"), (event) => remove(round, event), { class: "danger" }),
    ],
    gameUrl &&
      element("a", { class: "button", href: `${gameUrl}rounds/${round.number}/` }, _("Step through this round")),
    closeButton(),
  );
  ignoreSecondTap(tap);
}

function detail(entry) {
  const line = (label, codes, zone) =>
    codes?.length > 0 &&
    element(
      "div",
      { class: "cards" },
      element("span", { class: "hint" }, label),
      codes.map((code) => card(code, zone)),
    );
  const result = entry.went_out ? [_("Went out"), signed(entry.score)].join(" · ") : signed(entry.score);
  return element(
    "div",
    { class: "detail" },
    element("b", { class: "clip" }, state.match.seats[entry.seat].name),
    element("b", {}, entry.sat_out ? _("Sat out") : result),
    line(_("Table"), entry.melded?.flat(), "table"),
    line(_("Hand"), entry.hand, "hand"),
  );
}

async function remove({ id, number, entries }, tap) {
  const match = state.match.id;
  const agreed = confirmed(_("Remove round %(number)s? Its scores come off the totals.", { number }), _("Remove"));
  ignoreSecondTap(tap);
  if (!(await agreed)) return;
  closeDialog();
  submit({ type: "remove", match, round: id, number, original: fingerprint(entries) });
}
