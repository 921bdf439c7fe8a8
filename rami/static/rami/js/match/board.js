// The scoreboard: totals, the deal, the winner and the rounds.
import { button, byId, classes, element } from "../shared/dom.js";
import { _, figure, ngettext } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { redraw } from "../shared/redraw.js";
import { chart, colour } from "./chart.js";
import { hasContent } from "./draft.js";
import { allRounds, nextNumber, unsent } from "./outbox.js";
import { openRound, roundTitle } from "./round-dialog.js";
import { recall, seatsAtTable, state } from "./state.js";

const ENDINGS = {
  early: _("The match was ended early."),
  resigned: _("Everyone else resigned."),
  imported: _("From an imported score sheet."),
};

const entryOf = (round, seat) => round.entries.find((entry) => entry.seat === seat.seat);

export function showBoard() {
  const { match } = state;
  const rounds = allRounds();
  const waiting = rounds.filter((round) => round.unsent).length;
  const seats = match.seats
    .filter((seat) => !seat.left || rounds.some((round) => entryOf(round, seat)))
    .sort((a, b) => a.place - b.place);
  const playing = match.status === "playing";
  const dealer = playing ? dealerAfter(waiting) : null;

  const ahead = showTotals(seats, rounds, dealer, waiting > 0);
  showWinner();
  byId("deal").hidden = !playing;
  if (playing) {
    const deal = ngettext(
      "Round %(number)s: %(name)s deals %(count)s card each.",
      "Round %(number)s: %(name)s deals %(count)s cards each.",
      match.hand_size,
      { number: nextNumber(), name: dealer.name },
    );
    byId("deal").textContent =
      waiting && ahead
        ? _("%(name)s wins, as soon as the unsent rounds reach the server.", { name: ahead.name })
        : deal;
  }
  byId("enter").hidden = !playing || !page.mayScore || state.shutOut || Boolean(waiting && ahead);
  byId("stray-rematch").hidden = !playing || !match.rematch || !page.mayManage;
  if (match.rematch) byId("stray-rematch").action = `/matches/${match.rematch}/delete/`;
  const draft = recall("draft:new");
  byId("count-cards").textContent = hasContent(draft)
    ? _("Continue round %(number)s", { number: draft.number })
    : _("Count round %(number)s", { number: nextNumber() });
  byId("note").textContent = match.note;
  byId("note").hidden = !match.note;
  byId("so-far").hidden = !rounds.length && !match.note;
  byId("score-sheet").hidden = !rounds.length;
  byId("chart").hidden = !rounds.length;
  byId("has-cards").hidden = !rounds.some((round) => round.entries.some((entry) => entry.melded));
  if (!rounds.length) return;
  redraw(byId("rounds"), roundsTable(seats, rounds));
  redraw(byId("chart"), chart(match, rounds));
}

function dealerAfter(unsentRounds) {
  const order = seatsAtTable();
  return order[(order.findIndex((seat) => seat.seat === state.match.dealer) + unsentRounds) % order.length];
}

/** Returns the seat that stands alone at the target, if any. */
function showTotals(seats, rounds, dealer, provisional) {
  const totalOf = (seat) => rounds.map((round) => entryOf(round, seat)).findLast(Boolean)?.total ?? seat.total;
  const totals = seats.map(totalOf);
  const best = Math.max(...totals);
  const list = byId("totals");
  list.className = classes(seats.length > 4 && "crowded");
  list.style.setProperty("--players", seats.length);
  list.style.setProperty("--rows", Math.ceil(seats.length / 2));
  redraw(
    list,
    seats.map((seat, index) => {
      const leader = !seat.resigned && totals[index] === best && totals.some((total) => total < best);
      return standing(seat, totals[index], seat === dealer, classes(leader && "leader", provisional && "provisional"));
    }),
  );
  const leaders = seats.filter((_seat, index) => totals[index] === best);
  return leaders.length === 1 && best >= state.match.rules.target ? leaders[0] : null;
}

function standing(seat, total, deals, looks) {
  const { target } = state.match.rules;
  const fill = element("div", { class: total < 0 ? "debt" : null });
  fill.style.width = `${Math.min(100, (100 * Math.abs(total)) / target)}%`;
  return element(
    "li",
    { class: classes("standing", colour(seat), looks) },
    element("span", { class: "name clip" }, seat.name),
    element("span", { class: "total" }, figure(total)),
    element("span", { class: "hint" }, progress(seat, total), deals && element("span", { class: "tag" }, _("deals"))),
    element("div", { class: "bar", "aria-hidden": true }, fill),
  );
}

function progress(seat, total) {
  const { ended, rules } = state.match;
  if (seat.resigned) return _("resigned");
  if (seat.left) return _("has left");
  // An imported match has no known target.
  if (ended === "imported") return "";
  const { target } = rules;
  return total < target ? _("%(points)s to go", { points: target - total }) : _("%(target)s reached", { target });
}

function showWinner() {
  const { status, winner, seats, ended, rematch, round_count: rounds } = state.match;
  byId("winner").hidden = status === "playing";
  byId("keep-history").hidden = status === "playing" || !page.isGuest;
  byId("winner-name").textContent = winner === null ? _("No winner") : _("%(name)s wins", { name: seats[winner].name });
  byId("winner-how").textContent = ENDINGS[ended] ?? _("Decided in round %(number)s.", { number: rounds });
  byId("rematch").hidden = !page.mayManage || Boolean(rematch) || unsent().length > 0;
  byId("to-rematch").hidden = !rematch;
  if (rematch) byId("to-rematch").href = page.boardUrl.replace(state.match.id, rematch);
}

function roundsTable(seats, rounds) {
  const crowded = seats.length > 5;
  const table = element(
    "table",
    { class: classes(crowded && "crowded") },
    element(
      "thead",
      {},
      element(
        "tr",
        {},
        element("th", { scope: "col" }, element("span", { class: "unseen" }, _("Round"))),
        seats.map((seat) => element("th", { scope: "col", class: classes("clip", colour(seat)) }, seat.name)),
      ),
    ),
    element(
      "tbody",
      {},
      [...rounds].reverse().map((round) => roundRow(round, seats)),
    ),
  );
  // Past eight columns the table scrolls, rather than squeeze the figures.
  table.style.minWidth = `${46 + 33 * seats.length}px`;
  return table;
}

function roundRow(round, seats) {
  return element(
    "tr",
    { class: classes(round.unsent && "unsent"), onclick: () => openRound(round) },
    element("th", { scope: "row" }, button(round.number, null, { class: "quiet", "aria-label": roundTitle(round) })),
    seats.map((seat) => {
      const entry = entryOf(round, seat);
      if (!entry || entry.sat_out) return element("td", {}, entry && "–");
      return element(
        "td",
        { class: classes(entry.score < 0 && "negative", entry.went_out && "out") },
        figure(entry.score),
      );
    }),
  );
}
