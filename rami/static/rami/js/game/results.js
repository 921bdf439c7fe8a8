// The end of a round, and of the match.
import { byId, element } from "../dom.js";
import { page, say } from "../match/page.js";
import { call } from "./api.js";
import { write } from "./patch.js";
import { explain } from "./refusal.js";
import { ending, scores } from "./scores.js";
import { closeButton, openSheet } from "./sheet.js";
import { change, onChange, state } from "./state.js";

const urlOf = (id) => page.gameUrl.replace(page.game.id, id);

export function verdict({ winner, seats, you, ended }) {
  if (winner === null) return say("noWinner");
  const wins = winner === you?.seat ? say("youWin") : say("wins", { name: seats[winner].name });
  return ended === "resigned" ? `${wins} · ${say("endedResigned")}` : wins;
}

async function rematch({ currentTarget }) {
  const { data, error } = await call("POST", "rematch/", {});
  if (data) location.assign(urlOf(data.id));
  else explain(currentTarget, error?.detail ?? say("needsServer"));
}

const rematchLabel = (view) => say(view.rematch ? "joinRematch" : "rematch");

// The others are most likely still reading the result when the first asks for a rematch.
onChange(() => {
  const offer = byId("sheet").querySelector("[data-key=rematch]");
  if (offer) write(offer, rematchLabel(state.latest));
});

export function rematchButton(view) {
  if (page.seated) {
    const label = rematchLabel(view);
    return element("button", { type: "button", class: "primary", "data-key": "rematch", onclick: rematch }, label);
  }
  return view.rematch && element("a", { class: "button primary", href: urlOf(view.rematch) }, say("toRematch"));
}

/** Resolves once the player has had enough of it. */
export async function showResult({ number, entries }) {
  const game = state.latest;
  const last = game.status === "finished" && number === game.last_round.number;
  await openSheet(
    last ? verdict(game) : say("roundOver", { number }),
    [
      element("p", {}, ending(game.seats, entries), " ", element("span", { class: "clock", hidden: "" })),
      element("a", { class: "button", href: `${page.gameUrl}rounds/${number}/` }, say("stepThrough")),
      ...scores(game.seats, last ? [...entries].sort((a, b) => b.total - a.total) : entries),
    ],
    last ? [closeButton(), rematchButton(game)] : closeButton(say("continue"), { class: "primary" }),
  );
  change({ seenRound: Math.max(number, state.seenRound) });
}
