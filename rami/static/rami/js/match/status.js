// The line above the scores that says what has not reached the server, and why.
import { button, byId, element, show } from "../dom.js";
import { remove } from "./details.js";
import { hasContent, isChanged, toRound } from "./draft.js";
import { unsent } from "./outbox.js";
import { page, say } from "./page.js";
import { goTo } from "./places.js";
import { resolve } from "./saving.js";
import { changed, keep, recall, state } from "./state.js";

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

/** Drafts that would otherwise lie unseen: a correction left halfway, or a round that another phone has saved. */
function looseEnds() {
  const ends = state.match.rounds
    .filter((round) => recall(`draft:${round.id}`) && isChanged(recall(`draft:${round.id}`)))
    .map((round) => ({ place: round.id, text: say("correctionLeft", { number: round.number }) }));
  const draft = recall("draft:new");
  const overtaken = hasContent(draft) && (draft.number <= state.match.round_count || state.match.ended);
  return overtaken ? [...ends, { place: "new", text: say("draftOvertaken", { number: draft.number }) }] : ends;
}

function looseEnd({ place, text }) {
  const clear = () => {
    keep(`draft:${place}`, null);
    changed();
  };
  const actions = [button(say("open"), () => goTo(place)), button(say("discard"), clear)];
  return notice("", element("p", {}, text), element("div", { class: "actions" }, actions));
}

function trouble(waiting) {
  if (state.shutOut) return notice("error", say(waiting.length ? "shutOutUnsent" : "shutOut"));
  const refused = waiting.find((draft) => draft.error);
  if (refused) return refusal(refused);
  if (waiting.length) return notice("", say("unsent", { count: waiting.length }));
  return !state.connected && notice("", say("offline"));
}

let statusShown = "";

export function showStatus() {
  const [waiting, ends] = [unsent(), page.mayScore ? looseEnds() : []];
  // Retries would otherwise have screen readers repeat it every few seconds.
  const wanted = JSON.stringify([waiting, ends, state.connected, state.shutOut]);
  if (wanted !== statusShown) show(byId("status"), trouble(waiting), ends.map(looseEnd));
  statusShown = wanted;
}
