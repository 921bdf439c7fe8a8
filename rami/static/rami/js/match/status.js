// The line above the scores that says what has not reached the server, and why.
import { button, byId, element, show } from "../dom.js";
import { remove } from "./details.js";
import { toRound } from "./draft.js";
import { unsent } from "./outbox.js";
import { say } from "./page.js";
import { resolve } from "./saving.js";
import { state } from "./state.js";

const notice = (kind, ...content) => element("div", { class: `notice stack ${kind}` }, ...content);

function refusal(draft) {
  const rival = draft.error.code === "round_exists";
  const { number } = draft;
  return notice(
    "error",
    element("p", {}, rival ? say("rival", { number }) : say("refused", { number, why: draft.error.detail })),
    element(
      "div",
      { class: "actions" },
      button(say(rival ? "compare" : "correct"), () => resolve(draft)),
      !rival && button(say("remove"), () => remove(toRound(draft)), { class: "danger" }),
    ),
  );
}

let statusShown = "";

export function showStatus() {
  const waiting = unsent();
  // Retries would otherwise have screen readers repeat it every few seconds.
  const wanted = JSON.stringify([waiting, state.connected, state.shutOut]);
  if (wanted === statusShown) return;
  statusShown = wanted;
  const refused = waiting.find((draft) => draft.error);
  const text = waiting.length ? say("unsent", { count: waiting.length }) : !state.connected && say("offline");
  show(
    byId("status"),
    state.shutOut && notice("error", say("shutOut")),
    refused ? refusal(refused) : text && notice("", text),
  );
}
