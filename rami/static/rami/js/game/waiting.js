// The table before the deal: who is there and who is missing, starting without them, and leaving.
import { whyNot } from "../shared/api.js";
import { confirmed } from "../shared/dialog.js";
import { byId, element } from "../shared/dom.js";
import { _, ngettext } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { redraw } from "../shared/redraw.js";
import { call } from "./api.js";
import { token } from "./felt.js";
import { hear } from "./playback.js";
import { explain } from "./refusal.js";
import { state } from "./state.js";

function vacancy(person) {
  if (!person) return _("Free seat");
  return person.declined ? _("%(name)s has declined", person) : _("Waiting for %(name)s", person);
}

export function drawWaiting({ seats, you, missing }) {
  const vacant = seats.filter(({ free }) => free);
  const chair = (seat) =>
    element(
      "li",
      { class: seat.free ? "free" : null },
      seat.free ? element("span", { class: "token" }) : token(seats, seat.seat),
      element(
        "span",
        { class: seat.free ? null : "clip" },
        seat.free ? vacancy(missing[vacant.indexOf(seat)]) : seat.name,
      ),
    );
  redraw(byId("chairs"), seats.map(chair));
  byId("leave").hidden = byId("start-now").hidden = !you;
  if (byId("sit")) byId("sit").hidden = Boolean(you);
  const taken = seats.length - vacant.length;
  byId("start-without").hidden = taken < 2;
  redraw(byId("start-without"), _("Start with %(count)s players", { count: taken }));
  redraw(byId("with-bots"), ngettext("Give the free seat to a bot:", "Give the free seats to bots:", vacant.length));
}

export async function start(target, bot) {
  const reply = await call("POST", "start/", { bot });
  hear(reply);
  // Someone else may have got there first, which is just as good.
  if (!reply.data && reply.error?.code !== "game_not_waiting") explain(target, whyNot(reply));
}

export async function leave(target) {
  const isAlone = state.latest.seats.filter(({ free, bot }) => !free && !bot).length === 1;
  const question = isAlone
    ? _("Nobody else is here, so leaving closes this table. Leave?")
    : _("Give up your seat at this table?");
  if (!(await confirmed(question, target.textContent))) return;
  // Once the cards are dealt, the same request would resign.
  if (state.latest.status !== "waiting") return;
  // So that losing sight of the table does not reload it on the way home.
  page.seated = false;
  const reply = await call("POST", "resign/", {});
  page.seated = !reply.data;
  if (reply.data) location.assign("/");
  else explain(target, whyNot(reply));
}
