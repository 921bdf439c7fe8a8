// The coach's remarks on the player's own decisions in a finished round: the few that cost most.
import { whyNot } from "../shared/api.js";
import { plain } from "../shared/cards.js";
import { element } from "../shared/dom.js";
import { _, ngettext } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { redraw } from "../shared/redraw.js";
import { call, sleep } from "./api.js";
import { asOnTable, capitalised, written } from "./cards.js";

const MOST_REMARKS = 3;

const list = (cards) =>
  asOnTable(cards)
    .map((code) => written(plain(code)))
    .join(" ");
const PHRASES = {
  draw_stock: () => _("draw from the stock"),
  draw_discard: ({ count, play }) =>
    [ngettext("take the top discard", "take %(count)s discards", count), play && phrase(play)]
      .filter(Boolean)
      .join(", "),
  meld: ({ cards }) => _("meld %(cards)s", { cards: list(cards) }),
  lay_off: ({ cards }) => _("lay off %(cards)s", { cards: list(cards) }),
  swap_joker: ({ card }) => _("swap %(card)s for a joker", { card: written(card) }),
  discard: ({ card }) => _("discard %(card)s", { card: written(card, "theJoker") }),
  pass: () => _("pass"),
};
const phrase = (action) => PHRASES[action.type](action);
const move = (actions) => capitalised(actions.map(phrase).join(", "));

export const remark = ({ played, better, cost, reason }) => [
  element("b", {}, ngettext("About %(count)s point lost", "About %(count)s points lost", cost)),
  element(
    "dl",
    {},
    [element("dt", {}, _("You")), element("dd", {}, move(played))],
    [element("dt", {}, _("Better")), element("dd", {}, move(better))],
  ),
  element("p", {}, reason.detail),
];

/** The remark without the actions with which both moves begin. */
function fromWhereTheyPart({ played, better, step, ...rest }) {
  const last = Math.min(played.length, better.length) - 1;
  const shared = played.findIndex((action, place) => place === last || phrase(action) !== phrase(better[place]));
  return { ...rest, played: played.slice(shared), better: better.slice(shared), step: step + shared };
}

/** Fill `place` with the review, once it has been worked out. Resolves to the remarks shown. */
export async function showReview(place, number) {
  redraw(place, element("p", { class: "hint" }, _("Looking at your decisions…")));
  let reply = await call("GET", `rounds/${number}/review/`);
  while (reply.data?.retry_after && place.isConnected) {
    await sleep(1000 * reply.data.retry_after);
    reply = await call("GET", `rounds/${number}/review/`);
  }
  const decisions = reply.data?.decisions;
  const costly = (decisions ?? []).filter(({ better }) => better).sort((a, b) => b.cost - a.cost);
  // One oversight can last for several turns.
  const isFirst = ({ reason }, place) => costly.findIndex((other) => other.reason.detail === reason.detail) === place;
  const shown = costly.filter(isFirst).slice(0, MOST_REMARKS).map(fromWhereTheyPart);
  const isInPart = decisions?.some(({ reason }) => reason.code === "not_judged");
  const link = ({ step }) =>
    element("a", { href: `${page.gameUrl}rounds/${number}/#${step}` }, _("See move %(step)s", { step }));
  const summary = decisions?.length
    ? _("Well played: nothing was clearly better.")
    : _("You made no move in this round.");
  redraw(
    place,
    shown.map((each) => element("div", { class: "remark" }, remark(each), link(each))),
    !shown.length && !isInPart && element("p", {}, decisions ? summary : (reply.outage?.detail ?? whyNot(reply))),
    decisions?.length > 0 && element("p", { class: "hint" }, _("Judged by what you could know at the time.")),
    isInPart && element("p", { class: "hint" }, _("Some of this round's turns could not be judged.")),
  );
  return shown;
}
