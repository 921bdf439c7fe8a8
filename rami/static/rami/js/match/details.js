// One round, opened from the scoreboard: its cards, and the way to correct or remove it.
import { button, byId, confirmed, element, show } from "../dom.js";
import { call } from "./api.js";
import { card } from "./cards.js";
import { fingerprint } from "./draft.js";
import { discard } from "./outbox.js";
import { page, say, signed } from "./page.js";
import { goTo } from "./places.js";
import { hear, state } from "./state.js";

const dialog = byId("sheet-dialog");

export const closeDialog = () => dialog.close();

export function openDialog(title, ...content) {
  show(dialog, element("div", { class: "stack" }, element("h2", { id: "sheet-dialog-title" }, title), ...content));
  if (!dialog.open) dialog.showModal();
}

export const closeButton = (label = say("close")) => button(label, closeDialog);

export function openRound(round, problem) {
  const correct = () => {
    closeDialog();
    goTo(round.id);
  };
  openDialog(
    say(round.unsent ? "unsentRound" : "round", { number: round.number }),
    problem && element("p", { class: "notice error", role: "alert" }, problem),
    round.entries.map(detail),
    element(
      "div",
      { class: "actions" },
      page.mayScore && [
        button(say("correct"), correct),
        button(say("remove"), () => remove(round), { class: "danger" }),
      ],
      page.gameUrl &&
        element("a", { class: "button", href: `${page.gameUrl}rounds/${round.number}/` }, say("stepThrough")),
      closeButton(),
    ),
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
  const result = entry.went_out ? `${say("wentOut")} · ${signed(entry.score)}` : signed(entry.score);
  return element(
    "div",
    { class: "detail" },
    element("b", { class: "clip" }, state.match.seats[entry.seat].name),
    element("b", {}, entry.sat_out ? say("satOut") : result),
    line(say("table"), entry.melded?.flat(), "table"),
    line(say("hand"), entry.hand, "hand"),
  );
}

export async function remove(round) {
  if (!(await confirmed(say("confirmRemove", { number: round.number }), say("remove")))) return;
  // An unsent round may have got through while the question was up.
  const saved = state.match.rounds.find((other) => other.id === round.id);
  if (!saved) {
    discard(round.id);
    return closeDialog();
  }
  if (!round.unsent && fingerprint(saved) !== fingerprint(round)) return openRound(saved, say("changedMeanwhile"));
  const reply = await call("DELETE", `rounds/${saved.number}/?version=${state.match.version}`);
  hear(reply);
  if (reply.match) closeDialog();
  else openRound(saved, reply.error?.detail ?? say("needsServer"));
}
