// One round, opened from the scoreboard: its cards, and the way to correct or remove it.

import { whyNot } from "../shared/api.js";
import { closeButton, closeDialog, confirmed, openDialog } from "../shared/dialog.js";
import { button, element } from "../shared/dom.js";
import { _, signed } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { card } from "./cards.js";
import { fingerprint } from "./draft.js";
import { goTo } from "./navigation.js";
import { discard } from "./outbox.js";
import { call, hear, state } from "./state.js";

export const roundTitle = ({ unsent, number }) =>
  unsent ? _("Round %(number)s (unsent)", { number }) : _("Round %(number)s", { number });

export function openRound(round, problem) {
  const correct = () => {
    closeDialog();
    goTo(round.id);
  };
  openDialog(
    roundTitle(round),
    [problem && element("p", { class: "notice error", role: "alert" }, problem), round.entries.map(detail)],
    page.mayScore && [button(_("Correct"), correct), button(_("Remove"), () => remove(round), { class: "danger" })],
    page.gameUrl &&
      element("a", { class: "button", href: `${page.gameUrl}rounds/${round.number}/` }, _("Step through this round")),
    closeButton(),
  );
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

export async function remove(round) {
  if (
    !(await confirmed(
      _("Remove round %(number)s? Its scores come off the totals.", { number: round.number }),
      _("Remove"),
    ))
  )
    return;
  // An unsent round may have got through while the question was up.
  const saved = state.match.rounds.find((other) => other.id === round.id);
  if (!saved) {
    discard(round.id);
    return closeDialog();
  }
  if (!round.unsent && fingerprint(saved) !== fingerprint(round))
    return openRound(saved, _("Someone has just changed this round. Look at it again first."));
  const reply = await call("DELETE", `rounds/${saved.number}/?version=${state.match.version}`);
  hear(reply);
  if (reply.data) closeDialog();
  else openRound(saved, whyNot(reply));
}
