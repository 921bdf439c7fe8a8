// The scoreboard: totals, the deal, the winner and the rounds.
import { button, byId, classes, element } from "../shared/dom.js";
import { _, figure, ngettext } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { redraw } from "../shared/redraw.js";
import { roundOf } from "../shared/rounds.js";
import { chart, colour } from "./chart.js";
import { hasContent } from "./draft.js";
import { storedDraft } from "./entry.js";
import { tableAddress } from "./navigation.js";
import { unsent } from "./queue.js";
import { openRound, roundTitle } from "./round-dialog.js";
import { decidingRound, handSizeFor } from "./rules.js";
import { shortNames } from "./short-names.js";
import { bySide } from "./sides.js";
import { hasLostAccess, onServer, seatsAtTable, seatsInOrder, state } from "./state.js";

const ENDINGS = {
  early: _("The match was ended early."),
  resigned: _("Everyone else resigned."),
  deserted: _("The last person resigned."),
  imported: _("From an imported score sheet."),
  result: _("Entered as final totals."),
};

// About as many letters as fit in the head of the table on a small phone.
const LETTERS_A_ROW = 32;

const entryOf = (round, seat) => round.entries.find((entry) => entry.seat === seat.seat);

export function showBoard() {
  const { match, visitor } = state;
  const sides = bySide(match);
  const { rounds } = sides;
  const seats = seatsInOrder(sides).filter((seat) => !seat.left || rounds.some((round) => entryOf(round, seat)));
  const playing = match.status === "playing";
  showTotals(seats, playing ? sides.dealer : null);
  showWinner(sides);
  showDeal(playing);
  // These came with the page, and are about its own match.
  const isOwn = match.id === page.match?.id;
  for (const id of ["about", "to-tables"]) if (byId(id)) byId(id).hidden = !isOwn;
  if (byId("stray-rematch")) {
    byId("stray-rematch").hidden = !(isOwn && playing && onServer().rematch && visitor.mayManage);
    byId("stray-rematch").action = `/matches/${match.rematch}/delete/`;
  }
  byId("enter").hidden = !playing || !visitor.mayScore || hasLostAccess();
  // With the server there, this is on the options page.
  byId("finish").hidden = !playing || !visitor.mayManage || !rounds.length || (state.connected && Boolean(onServer()));
  const draft = storedDraft("new");
  const number = match.round_count + 1;
  redraw(
    byId("count-cards"),
    hasContent(draft)
      ? _("Continue round %(number)s", { number: Math.min(draft.number, number) })
      : _("Count round %(number)s", { number }),
  );
  redraw(byId("note"), match.note);
  byId("note").hidden = !match.note;
  byId("so-far").hidden = !rounds.length && !match.note;
  byId("score-sheet").hidden = byId("chart").hidden = !rounds.length;
  byId("has-cards").hidden = !match.rounds.some((round) => round.entries.some((entry) => entry.melded));
  redraw(byId("rounds"), rounds.length > 0 && roundsTable(seats, rounds));
  redraw(byId("chart"), rounds.length > 0 && chart(sides, rounds));
}

function showDeal(playing) {
  const { seats, dealer, rules, round_count } = state.match;
  const text = ngettext(
    "%(round)s: %(name)s deals %(count)s card each.",
    "%(round)s: %(name)s deals %(count)s cards each.",
    handSizeFor(rules, seatsAtTable().length),
    { round: roundOf(round_count + 1, rules), name: seats[dealer].name },
  );
  byId("deal").hidden = !playing;
  redraw(byId("deal"), playing && text);
}

function showTotals(seats, dealer) {
  const best = Math.max(...seats.map(({ total }) => total));
  const provisional = unsent(state.match.id).some(({ round }) => round);
  const list = byId("totals");
  list.className = classes(seats.length > 4 && "crowded");
  list.style.setProperty("--players", seats.length);
  list.style.setProperty("--rows", Math.ceil(seats.length / 2));
  const item = (seat) => {
    const leader = !seat.resigned && seat.total === best && seats.some(({ total }) => total < best);
    return standing(seat, best, seat.seat === dealer, classes(leader && "leader", provisional && "provisional"));
  };
  redraw(list, seats.map(item));
}

function standing(seat, best, deals, looks) {
  const { total } = seat;
  const { rounds, target } = state.match.rules;
  const fill = element("div", { class: total < 0 ? "debt" : null });
  fill.style.width = `${Math.min(100, (100 * Math.abs(total)) / (rounds ? Math.max(best, 1) : target))}%`;
  return element(
    "li",
    { class: classes("standing", colour(seat), looks) },
    element("span", { class: classes("name", seat.names && "partners") }, seat.name),
    element("span", { class: "total" }, figure(total)),
    element("span", { class: "hint" }, progress(seat, best), deals && element("span", { class: "tag" }, _("deals"))),
    element("div", { class: "bar", "aria-hidden": true }, fill),
  );
}

function progress(seat, best) {
  const { total } = seat;
  const { ended, rules } = state.match;
  if (seat.resigned) return _("resigned");
  if (seat.left) return _("has left");
  // These have no known target.
  if (ended === "imported" || ended === "result") return "";
  if (rules.rounds) return total < best ? _("%(points)s behind", { points: best - total }) : "";
  const { target } = rules;
  return total < target ? _("%(points)s to go", { points: target - total }) : _("%(target)s reached", { target });
}

/** `match` is by side. */
function showWinner(match) {
  const { visitor } = state;
  const { status, winner, seats, ended, rematch } = match;
  byId("winner").hidden = status === "playing";
  byId("keep-history").hidden = status === "playing" || !visitor.isGuest || !state.connected;
  if (status === "playing") return;
  const won = seats.find(({ seat }) => seat === winner);
  redraw(byId("winner-name"), !won ? _("No winner") : match.teams ? _("%(name)s win", won) : _("%(name)s wins", won));
  const botsLeft = ended === "resigned" && seats.filter((seat) => !seat.resigned).length > 1;
  redraw(
    byId("winner-how"),
    ENDINGS[botsLeft ? "deserted" : ended] ?? _("Decided in round %(number)s.", { number: decidingRound(match) }),
  );
  byId("rematch").hidden = !visitor.mayManage || Boolean(rematch) || hasLostAccess();
  byId("to-rematch").hidden = !rematch;
  byId("share-result").hidden = Boolean(visitor.link) || !onServer()?.ended;
  byId("share-result").href = `${visitor.boardUrl}share/`;
  const isSent = rematch === onServer()?.rematch;
  if (rematch) byId("to-rematch").href = isSent ? visitor.boardUrl.replace(match.id, rematch) : tableAddress(rematch);
  if (match.game && !visitor.link) byId("to-rematch").href = `/games/${match.game}/rematch/`;
}

function roundsTable(seats, rounds) {
  const crowded = seats.length > 5;
  const everyone = seats.flatMap(({ name, names }) => names ?? name);
  const short = shortNames(everyone, Math.floor(LETTERS_A_ROW / seats.length));
  const heading = ({ name, names }) =>
    names?.map((each) => element("div", { class: "clip" }, short[everyone.indexOf(each)])) ??
    short[everyone.indexOf(name)];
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
        seats.map((seat) =>
          element("th", { scope: "col", class: classes("clip", colour(seat)), title: seat.name }, heading(seat)),
        ),
      ),
    ),
    element(
      "tbody",
      {},
      [...rounds].reverse().map((round) => roundRow(round, seats)),
    ),
  );
  // For print.css, which shrinks a long match to fit the page.
  table.style.setProperty("--rounds", rounds.length);
  // Past eight columns the table scrolls, rather than squeeze the figures.
  table.style.minWidth = `calc(46px + ${2.06 * seats.length}rem)`;
  return table;
}

function roundRow(round, seats) {
  const open = (event) => openRound(state.match.rounds[round.number - 1], event);
  return element(
    "tr",
    { class: classes(round.unsent && "unsent"), "data-key": round.id, onclick: open },
    element("th", { scope: "row" }, button(round.number, null, { class: "quiet", "aria-label": roundTitle(round) })),
    seats.map((seat) => {
      const entry = entryOf(round, seat);
      if (!entry || entry.sat_out) return element("td", {}, entry && "–");
      return element(
        "td",
        {},
        element(
          "span",
          { class: classes(entry.score < 0 && "negative", entry.went_out && "out") },
          figure(entry.score),
        ),
        entry.parts &&
          element(
            "div",
            { class: "parts" },
            entry.parts.map(({ score }) => element("small", {}, figure(score))),
          ),
      );
    }),
  );
}
