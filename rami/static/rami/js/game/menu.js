// What is not a move: a closer look at the seats, the pace, and ways out of the game.
import { button, byId, confirmed, element } from "../dom.js";
import { figure, page, say } from "../match/page.js";
import { call } from "./api.js";
import { spread } from "./faces.js";
import { token } from "./felt.js";
import { remember } from "./memory.js";
import { hear } from "./playback.js";
import { explain } from "./refusal.js";
import { showResult } from "./results.js";
import { closeButton, closeSheet, openSheet } from "./sheet.js";
import { change, PACES, state } from "./state.js";

export function openSeats() {
  const { seats, dealer, rules } = state.view;
  const about = ({ seat, name, total, hand_size, melded_points, known, resigned }) =>
    element(
      "div",
      { class: "score" },
      element("h3", {}, token(seats, seat), element("span", {}, name), element("b", {}, figure(total))),
      element(
        "p",
        {},
        [
          say("holding", { cards: hand_size, points: melded_points }),
          seat === dealer && say("dealer"),
          resigned && say("resigned"),
        ]
          .filter(Boolean)
          .join(" · "),
      ),
      known.length > 0 &&
        element("div", { class: "line" }, element("span", { class: "hint" }, say("known")), spread(known)),
    );
  openSheet(say("playingTo", { target: rules.target }), seats.map(about), closeButton());
}

/** `how` is the route: `resign` or `abandon`. */
async function stop(how, target) {
  if (!(await confirmed(say(`${how}Question`), say(how)))) return;
  const reply = await call("POST", `${how}/`, {});
  if (!reply.data) return explain(target, reply.error?.detail ?? say("needsServer"));
  closeSheet();
  hear(reply);
}

export async function leave() {
  if (!(await confirmed(say("leaveQuestion"), byId("leave").textContent))) return;
  // Once the cards are dealt, the same request would resign.
  if (state.latest.status !== "waiting") return;
  const { data, error } = await call("POST", "resign/", {});
  if (data) location.assign("/");
  else explain(byId("leave"), error?.detail ?? say("needsServer"));
}

function paceButton([name, pace]) {
  const choose = ({ currentTarget }) => {
    remember("pace", pace);
    change({ pace });
    for (const each of currentTarget.parentNode.children) each.setAttribute("aria-pressed", each === currentTarget);
  };
  return button(say(name), choose, { "aria-pressed": String(pace === state.pace) });
}

export function openMenu() {
  const { you, status, last_round, seats } = state.latest;
  // Only another person can hold a game up, and a bot plays for whoever has resigned.
  const withPeople = seats.some(({ seat, bot }) => !bot && seat !== you?.seat);
  const link = (href, label) => element("a", { class: "button", href }, label);
  const wayOut = (how) => button(say(how), ({ currentTarget }) => stop(how, currentTarget), { class: "danger" });
  const row = (...children) => element("div", { class: "actions" }, ...children);
  openSheet(
    say("menu"),
    [
      row(link(page.boardUrl, say("scoreSheet")), link(`${page.boardUrl}rules/`, say("rules"))),
      row(
        last_round && !state.playingOut && button(say("lastRound"), () => showResult(last_round)),
        page.shareUrl && link(page.shareUrl, say("share")),
      ),
      element("p", { class: "eyebrow", id: "pace" }, say("pace")),
      element(
        "div",
        { class: "actions", role: "group", "aria-labelledby": "pace" },
        Object.entries(PACES).map(paceButton),
      ),
      element("p", { class: "hint keys" }, say("keys")),
      you && status === "playing" && row(wayOut("resign"), withPeople && wayOut("abandon")),
    ],
    closeButton(),
  );
}
