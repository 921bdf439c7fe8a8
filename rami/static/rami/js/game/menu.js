// The table's dialogs: the seats in detail, and the menu with its pace, Resign and Abandon.

import { whyNot } from "../shared/api.js";
import { closeButton, closeDialog, confirmed, openDialog } from "../shared/dialog.js";
import { button, element } from "../shared/dom.js";
import { _, figure, pgettext } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { roundOf } from "../shared/rounds.js";
import { alertChoices } from "./alerts.js";
import { call } from "./api.js";
import { followOtherGames } from "./attention.js";
import { hasFourColours, useFourColours } from "./colours.js";
import { spread } from "./faces.js";
import { holding, token } from "./felt.js";
import { hear } from "./playback.js";
import { explain } from "./refusal.js";
import { showResult } from "./results.js";
import { change, PACES, remember, state } from "./state.js";

export function openSeats() {
  const { seats, dealer, rules, round } = state.view;
  const about = ({ seat, name, total, hand_size, melded_points, known, resigned, bot }) =>
    element(
      "div",
      { class: "score" },
      element("h3", {}, token(seats, seat), element("span", {}, name), element("b", {}, figure(total))),
      element(
        "p",
        {},
        [
          holding(hand_size, melded_points),
          seat === dealer && _("deals"),
          resigned && (bot ? _("resigned: a bot plays the seat") : _("resigned")),
        ]
          .filter(Boolean)
          .join(" · "),
      ),
      known.length > 0 &&
        element("div", { class: "line" }, element("span", { class: "hint" }, _("Seen taking")), spread(known)),
    );
  const title = rules.rounds ? roundOf(round, rules) : _("Playing to %(target)s", rules);
  const hints = state.view.hints && element("p", { class: "hint" }, _("Everyone may ask for hints"));
  openDialog(title, [...seats.map(about), hints].filter(Boolean), closeButton());
}

// By route.
const WAYS_OUT = {
  resign: {
    label: _("Resign"),
    question: () => _("Resign? You can no longer win this match, and cannot come back to it."),
  },
  abandon: {
    label: _("Abandon the game"),
    question: ({ paused }) =>
      paused
        ? _("End the game with no winner?")
        : _("End the game with no winner? You can once another player has held it up for a day."),
  },
};
const PACE_NAMES = {
  slow: pgettext("pace", "Slow"),
  steady: pgettext("pace", "Steady"),
  quick: pgettext("pace", "Quick"),
};

export async function stop(how, target) {
  if (!(await confirmed(WAYS_OUT[how].question(state.latest), WAYS_OUT[how].label))) return;
  const reply = await call("POST", `${how}/`, {});
  if (!reply.data) return explain(target, whyNot(reply));
  closeDialog();
  hear(reply);
}

export async function resume(target) {
  const reply = await call("POST", "resume/", {});
  hear(reply);
  if (!reply.data) explain(target, whyNot(reply));
}

function paceButton([name, pace]) {
  const choose = ({ currentTarget }) => {
    remember("pace", pace);
    change({ pace });
    for (const each of currentTarget.parentNode.children) each.setAttribute("aria-pressed", each === currentTarget);
  };
  return button(PACE_NAMES[name], choose, { "aria-pressed": String(pace === state.pace) });
}

function fourColours() {
  const box = element("input", { type: "checkbox", id: "four-colours", checked: hasFourColours() ? "" : null });
  box.addEventListener("change", () => useFourColours(box.checked));
  return element("label", { class: "check" }, box, element("span", {}, _("Four colours: blue diamonds, green clubs")));
}

export function openMenu() {
  const { you, status, last_round, seats, paused } = state.latest;
  // Only another person can hold a game up, and a bot plays for whoever has resigned.
  const withPeople = seats.some(({ seat, bot }) => !bot && seat !== you?.seat);
  const link = (href, label) => element("a", { class: "button", href }, label);
  const wayOut = (how) =>
    button(WAYS_OUT[how].label, ({ currentTarget }) => stop(how, currentTarget), { class: "danger" });
  const row = (...children) => element("div", { class: "actions" }, ...children);
  openDialog(
    _("Menu"),
    [
      row(
        page.lesson ? link("/learn/", _("Lessons")) : link(page.boardUrl, _("Scoreboard")),
        link(`${page.boardUrl}rules/`, _("Rules")),
      ),
      row(
        last_round && !state.playingOut && button(_("Last round"), () => showResult(last_round, { again: true })),
        page.shareUrl && !page.lesson && link(page.shareUrl, _("Share")),
      ),
      element("p", { class: "eyebrow", id: "pace" }, _("Pace of the others' moves")),
      element(
        "div",
        { class: "actions", role: "group", "aria-labelledby": "pace" },
        Object.entries(PACES).map(paceButton),
      ),
      fourColours(),
      page.seated &&
        element("details", {}, element("summary", {}, _("When it is my turn")), alertChoices(followOtherGames)),
      element(
        "p",
        { class: "hint keys" },
        _("Tab moves around the table, the arrows along the cards. Space picks a card, and Escape backs out."),
      ),
      you && status === "playing" && !page.lesson && row(wayOut("resign"), (withPeople || paused) && wayOut("abandon")),
    ],
    closeButton(),
  );
}
