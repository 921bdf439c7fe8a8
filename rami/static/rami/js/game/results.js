// The end of a round, and of the match.

import { whyNot } from "../shared/api.js";
import { closeButton, openDialog } from "../shared/dialog.js";
import { element } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { redraw } from "../shared/redraw.js";
import { call } from "./api.js";
import { explain } from "./refusal.js";
import { ending, scores } from "./scores.js";
import { change, onChange, state } from "./state.js";

const urlOf = (id) => page.gameUrl.replace(page.game.id, id);

export function verdict({ winner, seats, you, ended }) {
  if (winner === null) return _("No winner");
  const wins = winner === you?.seat ? _("You win!") : _("%(name)s wins", { name: seats[winner].name });
  return ended === "resigned" ? [wins, _("Everyone else resigned.")].join(" · ") : wins;
}

async function rematch({ currentTarget }) {
  const reply = await call("POST", "rematch/", {});
  if (reply.data) location.assign(urlOf(reply.data.id));
  else explain(currentTarget, whyNot(reply));
}

const rematchLabel = (view) => (view.rematch ? _("Join the rematch") : _("Rematch"));

// Keep the open result's Rematch button up to date: another player may ask for one while it is showing.
onChange(() => {
  const offer = document.querySelector("#dialog [data-key=rematch]");
  if (offer) redraw(offer, rematchLabel(state.latest));
});

export function rematchButton(view) {
  if (page.seated) {
    const label = rematchLabel(view);
    return element("button", { type: "button", class: "primary", "data-key": "rematch", onclick: rematch }, label);
  }
  return view.rematch && element("a", { class: "button primary", href: urlOf(view.rematch) }, _("Go to the rematch"));
}

/** Show a round's result. Resolves once it is closed. */
export async function showResult({ number, entries }) {
  const game = state.latest;
  const last = game.status === "finished" && number === game.last_round.number;
  await openDialog(
    last ? verdict(game) : _("End of round %(number)s", { number }),
    [
      element("p", {}, ending(game.seats, entries), " ", element("span", { class: "clock", hidden: "" })),
      element("a", { class: "button", href: `${page.gameUrl}rounds/${number}/` }, _("Step through this round")),
      ...scores(game.seats, last ? [...entries].sort((a, b) => b.total - a.total) : entries),
    ],
    last ? [closeButton(), rematchButton(game)] : closeButton(_("Continue"), { class: "primary" }),
  );
  change({ seenRound: Math.max(number, state.seenRound) });
}
