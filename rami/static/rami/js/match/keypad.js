// Drawing the keypad. What the keys do is in entry.js.

import { letter } from "../shared/cards.js";
import { button, byId, classes, element } from "../shared/dom.js";
import { _, figure, signed } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { redraw } from "../shared/redraw.js";
import { card, cardName, keyOf, points, sum } from "./cards.js";
import { isBlank, isComplete, score } from "./draft.js";
import * as entry from "./entry.js";
import { place, toBoard } from "./navigation.js";
import { allRounds } from "./outbox.js";
import { state } from "./state.js";

const CARD_KEYS = ["A=low", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A=high", "JK"];
const DIGIT_KEYS = ["1", "2", "3", "-", "4", "5", "6", "7", "8", "9", "0"];

export function showKeypad(draft) {
  const player = draft.players[draft.seat];
  byId("keypad-title").textContent = _("Round %(number)s", { number: draft.number });
  showPlayers(draft);
  redraw(byId("entry"), zones(draft, player));
  showRefusal(draft.error);
  byId("entry").querySelector(".current")?.scrollIntoView({ block: "nearest" });
  showSum(draft, player);
  showKeys(player.typed !== null, draft.zone);
  byId("mode").textContent = player.typed === null ? "123" : _("Cards");
  byId("went-out").setAttribute("aria-pressed", player.wentOut);
  byId("sit-out").textContent = player.satOut ? _("Plays") : _("Sits out");
  byId("next").textContent = entry.isReady(draft) ? _("Save") : [_("Next"), "›"].join(" ");
  byId("next").disabled = entry.isSaving();
}

function showPlayers(draft) {
  const seats = entry.order(draft);
  byId("players").style.setProperty("--columns", seats.length > 4 ? Math.ceil(seats.length / 2) : seats.length);
  const tab = (seat) => {
    const player = draft.players[seat];
    const result = player.satOut ? "–" : signed(score(draft, player));
    return button(
      [
        element("span", { class: "clip" }, state.match.seats[seat].name),
        " ",
        element("b", {}, isComplete(player) ? result : "?"),
      ],
      () => entry.choosePlayer(seat),
      { "aria-pressed": seat === draft.seat },
    );
  };
  redraw(byId("players"), seats.map(tab));
}

function zones(draft, player) {
  const whole = (...content) => element("div", { class: "zone whole current" }, ...content);
  if (player.satOut) return whole(_("%(name)s sits this round out.", { name: state.match.seats[draft.seat].name }));
  if (player.typed === null) return ["table", "hand"].map((zone) => cardZone(draft, player, zone));
  return whole(
    element("span", { class: "hint" }, _("Score for this round")),
    element("output", { class: classes("typed", player.overtype && "overtype") }, figure(player.typed) || "?"),
    player.table.length + player.hand.length > 0 &&
      element(
        "span",
        { class: "hint" },
        _("In place of the cards entered (%(score)s). “Cards” brings them back.", {
          score: signed(sum(player.table, "table") - sum(player.hand, "hand")),
        }),
      ),
  );
}

function cardZone(draft, player, zone) {
  const current = draft.zone === zone;
  const total = sum(player[zone], zone);
  const blamed = draft.error?.meta?.card && keyOf(draft.error.meta.card);
  const cards = player[zone].map((code, index) =>
    card(code, zone, "button", {
      type: "button",
      class: classes(keyOf(code) === blamed && "blamed"),
      "aria-label": _("Remove %(card)s", { card: cardName(code, zone) }),
      onclick: (event) => {
        event.stopPropagation();
        entry.removeCard(zone, index);
      },
    }),
  );
  return element(
    "div",
    { id: `zone-${zone}`, class: classes("zone", current && "current"), onclick: () => entry.chooseZone(zone) },
    button(
      [zone === "hand" ? _("Hand") : _("Table"), " ", element("b", {}, figure(zone === "hand" ? -total : total))],
      null,
      {
        "aria-pressed": current,
      },
    ),
    element("div", { class: "cards" }, cards.length ? cards : emptyZone(player, zone)),
  );
}

function emptyZone(player, zone) {
  if (zone === "table") return element("span", { class: "hint" }, _("Tap each card they laid down."));
  const declare = (event) => {
    event.stopPropagation();
    entry.declareEmpty();
  };
  const label = player.emptyHand && player.wentOut ? _("Went out") : _("No cards left");
  return button(player.emptyHand ? `✓ ${label}` : label, declare, { id: "empty-hand", class: "quiet" });
}

function showRefusal(error) {
  byId("refusal").hidden = !error;
  if (!error) return redraw(byId("refusal"));
  const { card: code, decks, player, reason } = error.meta ?? {};
  const tooMany = error.code === "too_many_copies" && code && decks === 1;
  const text =
    tooMany && reason === "rank"
      ? _("%(name)s has a fifth %(card)s, and one deck has only four. Tap a card to remove it.", {
          name: player,
          card: letter(code),
        })
      : error.detail;
  const twoDecks = page.mayManage
    ? button(_("We play with two decks"), entry.useTwoDecks)
    : _("Playing with two decks? A club member can say so in the match's rules.");
  redraw(byId("refusal"), element("p", {}, text), tooMany && twoDecks);
}

function showSum(draft, player) {
  const seat = state.match.seats[draft.seat];
  const earlier = allRounds().filter((round) => round.number < draft.number);
  const before = earlier.flatMap((round) => round.entries).findLast((each) => each.seat === draft.seat);
  const total = before?.total ?? seat.starting_score;
  const gain = score(draft, player);
  const sums = [
    `${figure(total)} ${gain < 0 ? "−" : "+"} ${Math.abs(gain)} = `,
    element("b", {}, figure(total + gain)),
  ];
  redraw(
    byId("sum"),
    element("span", { class: "clip" }, seat.name),
    element("span", {}, isBlank(player) ? figure(total) : sums),
  );
}

function showKeys(typing, zone) {
  byId("keys").className = classes(typing && "digits");
  redraw(byId("keys"), typing ? DIGIT_KEYS.map(digitKey) : CARD_KEYS.map((code) => cardKey(code, zone)));
}

function digitKey(digit) {
  if (digit !== "-") return button(digit, () => entry.addDigit(digit), { class: "card", "data-key": digit });
  return button("−", () => entry.flipSign(), {
    class: "card red tall",
    "data-key": digit,
    "aria-label": _("Minus"),
  });
}

function cardKey(code, zone) {
  const rank = keyOf(code);
  const worth = String(points(code, zone));
  const name = rank === "JK" ? _("Joker") : letter(rank);
  const note = rank === "JK" ? `${name} ${worth}` : worth;
  return button(
    [rank === "JK" ? "★" : letter(rank), worth !== rank && element("small", {}, note)],
    () => entry.addCard(code),
    {
      class: classes("card", rank === "JK" && "red"),
      "data-key": code,
      "aria-label": worth === rank ? null : `${name}·${worth}`,
    },
  );
}

const commands = {
  back: toBoard,
  clear: entry.clear,
  "sit-out": entry.sitOut,
  mode: entry.switchMode,
  undo: entry.undo,
  "went-out": entry.goOut,
  next: entry.next,
};
for (const [id, command] of Object.entries(commands)) byId(id).addEventListener("click", () => command());

// On a laptop, typed scores can come from its keyboard.
document.addEventListener("keydown", (event) => {
  if (!place() || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  const digit = DIGIT_KEYS.includes(event.key) && byId("keys").querySelector(`[data-key="${event.key}"]`);
  const pressed = event.key === "Backspace" ? byId("undo") : digit;
  if (!pressed) return;
  event.preventDefault();
  pressed.click();
  byId("next").focus();
});
