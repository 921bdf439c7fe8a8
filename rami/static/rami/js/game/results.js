// The end of a round, and of the match.

import { whyNot } from "../shared/api.js";
import { closeButton, openDialog } from "../shared/dialog.js";
import { button, element } from "../shared/dom.js";
import { outlastSecondTap } from "../shared/forms.js";
import { _ } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { redraw } from "../shared/redraw.js";
import { call } from "./api.js";
import { explain } from "./refusal.js";
import { showReview } from "./review.js";
import { ending, scores } from "./scores.js";
import { coverLastTap } from "./second-tap.js";
import { change, onChange, state } from "./state.js";

const urlOf = (id) => page.gameUrl.replace(page.game.id, id);

export function verdict({ winner, seats, you, ended }) {
  const wins = () => (winner === you?.seat ? _("You win!") : _("%(name)s wins", { name: seats[winner].name }));
  const botsLeft = seats.filter(({ resigned }) => !resigned).length > 1;
  const why = ended === "resigned" && (botsLeft ? _("The last person resigned.") : _("Everyone else resigned."));
  return [winner === null ? _("No winner") : wins(), why].filter(Boolean).join(" · ");
}

/** Whether the game ended with this round. A resignation or an abandonment comes later, in a round that is cut short. */
export const endedWith = (game, number) => game.status === "finished" && game.round === number;

async function rematch({ currentTarget }) {
  const [reply] = await Promise.all([call("POST", "rematch/", {}), outlastSecondTap()]);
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
  // An account may be unable to read the rematch, so the server decides where it goes.
  const href = page.link ? urlOf(view.rematch) : `${page.gameUrl}rematch/`;
  return view.rematch && element("a", { class: "button primary", href }, _("Go to the rematch"));
}

function lookBack(number) {
  const review = element("div", { id: "review", class: "stack", role: "status" });
  const replay = element(
    "a",
    { class: "button", href: `${page.gameUrl}rounds/${number}/` },
    _("Step through this round"),
  );
  const ask = page.seated && button(_("Review my play"), () => showReview(review, number));
  return element("div", { class: "stack" }, element("div", { class: "actions look-back" }, ask, replay), review);
}

/** Show a round's result, and the game's if it ended there, unless this is a look back. Resolves once it is closed. */
export async function showResult({ number, entries }, { again = false } = {}) {
  const game = state.latest;
  const last = !again && !page.lesson && endedWith(game, number);
  const title = _("End of round %(number)s", { number });
  const closed = openDialog(
    last ? verdict(game) : title,
    [
      last && element("p", { class: "eyebrow" }, title),
      element("p", {}, ending(game.seats, entries), " ", element("span", { class: "clock", hidden: "" })),
      page.lesson ? element("p", { class: "notice" }, page.lesson.steps.at(-1).text) : lookBack(number),
      game.status === "playing" &&
        number >= (game.rules.rounds ?? Infinity) &&
        element("p", { class: "notice" }, _("The leaders are level, so there is another round.")),
      ...scores(game.seats, last ? [...entries].sort((a, b) => b.total - a.total) : entries),
    ],
    last ? [closeButton(), rematchButton(game)] : closeButton(again ? _("Close") : _("Continue"), { class: "primary" }),
  );
  if (!again) coverLastTap();
  await closed;
  change({ seenRound: Math.max(number, state.seenRound) });
}
