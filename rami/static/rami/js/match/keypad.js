// Drawing the keypad. What the keys do is in draft.js.
import { letter, plain } from "../shared/cards.js";
import { button, byId, classes, element } from "../shared/dom.js";
import { once } from "../shared/double-tap.js";
import { _, figure, signed } from "../shared/i18n.js";
import { redraw } from "../shared/redraw.js";
import { cameraKey, loadPhotos, photos } from "./camera.js";
import { card, cardName, points } from "./cards.js";
import { isReady } from "./draft.js";
import { clear, next, roundWithId, tap, useTwoDecks } from "./entry.js";
import { toBoard, where } from "./navigation.js";
import { keyOf, sum } from "./rules.js";
import { shortNames } from "./short-names.js";
import { hasLostAccess, state } from "./state.js";
import { isBlank, isComplete, score } from "./tally.js";

const CARD_KEYS = ["A=low", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A=high", "JK"];
const DIGIT_KEYS = ["1", "2", "3", "-", "4", "5", "6", "7", "8", "9", "0"];
// About as many letters as fit in a row of tabs on a small phone.
const LETTERS_A_ROW = 34;

const nameOf = (seat) => state.match.seats[seat].name;
const total = (player, zone) => sum(player[zone], zone, state.match.rules);

export function showKeypad(draft) {
  const player = draft.players[draft.seat];
  const typing = player.typed !== null;
  if (player.notes) loadPhotos();
  redraw(byId("keypad-title"), _("Round %(number)s", { number: draft.number }));
  showPlayers(draft);
  redraw(byId("entry"), zones(draft, player));
  const [refusal, question] = [whatIsWrong(draft), photos?.notice(draft)];
  byId("refusal").hidden = !refusal && !question;
  redraw(byId("refusal"), refusal, question);
  showSum(draft, player);
  byId("keys").className = classes(typing && "digits");
  redraw(byId("keys"), typing ? DIGIT_KEYS.map(digitKey) : CARD_KEYS.map((code) => cardKey(code, draft.zone)));
  redraw(byId("mode"), typing ? _("Cards") : "123");
  byId("went-out").setAttribute("aria-pressed", player.wentOut);
  redraw(byId("sit-out"), player.satOut ? _("Plays") : _("Sits out"));
  redraw(byId("next"), isReady(draft) ? _("Save") : [_("Next"), "›"].join("\u00a0"));
  scrollToLit(byId("entry"));
}

/** Not scrollIntoView, which would also move the keys when large text makes the page scroll. */
function scrollToLit(entry) {
  const lit = entry.querySelector(".current");
  entry.scrollTop = lit.offsetTop + lit.offsetHeight - entry.clientHeight;
  const needed = lit.querySelector(".card.asked") ?? byId("remove-card") ?? entry;
  entry.scrollTop -= Math.max(0, entry.getBoundingClientRect().top - needed.getBoundingClientRect().top);
}

function showPlayers({ order, players, seat: current }) {
  const columns = order.length > 4 ? Math.ceil(order.length / 2) : order.length;
  const names = shortNames(order.map(nameOf), Math.floor(LETTERS_A_ROW / columns));
  byId("players").style.setProperty("--columns", columns);
  const tab = (seat, place) => {
    const player = players[seat];
    const result = !isComplete(player) ? "?" : player.satOut ? "–" : signed(score(players, player, state.match.rules));
    const content = [element("span", { class: "clip" }, names[place]), " ", element("b", {}, result)];
    return button(content, () => tap("player", { seat }), { "aria-pressed": seat === current, title: nameOf(seat) });
  };
  redraw(byId("players"), order.map(tab));
}

function zones(draft, player) {
  const whole = (...content) => element("div", { class: "zone whole current" }, ...content);
  if (player.satOut) return whole(_("%(name)s sits this round out.", { name: nameOf(draft.seat) }));
  if (player.typed === null) return ["table", "hand"].map((zone) => cardZone(draft, player, zone));
  const setAside = { score: signed(total(player, "table") - total(player, "hand")) };
  return whole(
    element("span", { class: "hint" }, _("Score for this round")),
    element("output", { class: classes("typed", draft.overtype !== null && "overtype") }, figure(player.typed) || "?"),
    player.table.length + player.hand.length > 0 &&
      element(
        "span",
        { class: "hint" },
        _("In place of the cards entered (%(score)s). “Cards” brings them back.", setAside),
      ),
  );
}

function cardZone(draft, player, zone) {
  const lit = draft.zone === zone;
  const choose = (card) =>
    lit
      ? (event) => {
          event.stopPropagation();
          tap("box", { zone, card });
        }
      : once(() => tap("box", { zone }));
  const blamed = draft.fault?.card ?? null;
  const cards = player[zone].map((code, index) =>
    card(code, zone, "button", {
      type: "button",
      class: classes(
        ([keyOf(code), plain(code)].includes(blamed) || player.notes?.[zone]?.[index]?.unsettled) && "blamed",
      ),
      "aria-label": cardName(code, zone),
      "aria-pressed": lit && draft.picked === index,
      onclick: choose(index),
    }),
  );
  const points = figure(zone === "hand" ? -total(player, zone) : total(player, zone));
  const box = element(
    "div",
    { id: `zone-${zone}`, class: classes("zone", lit && "current"), onclick: choose() },
    button([zone === "hand" ? _("Hand") : _("Table"), " ", element("b", {}, points)], null, {
      class: "label",
      "aria-pressed": lit,
    }),
    element("div", { class: "cards" }, cards.length ? cards : element("span", { class: "hint" }, hint(player, zone))),
    lit && [zoneKey(draft, player, zone), cameraKey(zone)],
  );
  photos?.illustrate(box, draft, zone);
  return box;
}

function hint(player, zone) {
  if (zone === "table") return _("Tap each card they laid down.");
  if (!player.emptyHand) return _("Tap each card they still hold.");
  return ["✓", player.wentOut ? _("Went out") : _("No cards left")].join(" ");
}

/** At the far end of the lit box, where a tap that only meant to choose the box does not land. */
function zoneKey({ picked }, player, zone) {
  if (picked !== null) {
    const label = _("Remove %(card)s", { card: cardName(player[zone][picked], zone) });
    return button(
      label,
      once(() => photos?.settleWith(null) || tap("remove")),
      { id: "remove-card", class: "aside" },
    );
  }
  const attributes = { id: "empty-hand", class: "aside", "aria-pressed": player.emptyHand };
  return (
    zone === "hand" &&
    !player.hand.length &&
    button(
      _("No cards left"),
      once(() => tap("noCards")),
      attributes,
    )
  );
}

const FAULTS = {
  needs_hand: (name) =>
    _("What is left in %(name)s's hand? Tap the cards, or “Went out”, or “No cards left”.", { name }),
  needs_score: (name) => _("%(name)s has no score yet. Type one: 0 counts.", { name }),
  out_with_cards: () => _("A player who went out holds no cards. Tap those in the hand to remove them."),
  unsettled: (name) => _("%(name)s's photo is not settled yet.", { name }),
  too_few_players: () => _("At least two people play in a round."),
  twin: (_name, { card }) =>
    _("%(card)s is entered once too often. Tap a card to remove it.", { card: cardName(card) }),
  too_many_copies(name, { card, decks, limit }) {
    if (card === "JK")
      return _("%(name)s has a joker too many: this game has %(limit)s. Tap a card to remove it.", { name, limit });
    const facts = { name, card: letter(card) };
    return decks === 1
      ? _("%(name)s has a fifth %(card)s, and one deck has only four. Tap a card to remove it.", facts)
      : _("%(name)s has a ninth %(card)s, and two decks have only eight. Tap a card to remove it.", facts);
  },
};

function whatIsWrong({ fault, seat, original }) {
  const say = (text) => element("p", {}, text);
  if (fault) {
    const twoDecks = state.visitor.mayManage
      ? button(_("We play with two decks"), once(useTwoDecks))
      : say(_("Playing with two decks? A club member can say so in the match's rules."));
    return [say(FAULTS[fault.code](nameOf(seat), fault)), fault.decks === 1 && fault.limit > 0 && twoDecks];
  }
  if (hasLostAccess()) return say(_("This match was deleted, or you no longer have access to it."));
  return original && !roundWithId(where().place) && say(_("This round was removed."));
}

function showSum(draft, player) {
  const seat = state.match.seats[draft.seat];
  const earlier = state.match.rounds.filter((round) => round.number < draft.number).flatMap((round) => round.entries);
  const before = earlier.findLast((each) => each.seat === draft.seat)?.total ?? seat.starting_score;
  const gain = score(draft.players, player, state.match.rules);
  const sums = [
    `${figure(before)} ${gain < 0 ? "−" : "+"} ${Math.abs(gain)} = `,
    element("b", {}, figure(before + gain)),
  ];
  redraw(
    byId("sum"),
    element("span", { class: "clip" }, seat.name),
    element("span", {}, isBlank(player) ? figure(before) : sums),
  );
}

function digitKey(digit) {
  if (digit !== "-") return button(digit, () => tap("digit", { digit }), { class: "card", "data-key": digit });
  return button("−", () => tap("minus"), { class: "card red tall", "data-key": digit, "aria-label": _("Minus") });
}

function cardKey(code, zone) {
  const rank = keyOf(code);
  const worth = String(points(code, zone));
  const name = rank === "JK" ? _("Joker") : letter(rank);
  const note = rank === "JK" ? `${name} ${worth}` : worth;
  return button(
    [rank === "JK" ? "★" : name, worth !== rank && element("small", {}, note)],
    (event) => photos?.answer(code, event) || tap("card", { code }),
    {
      class: classes("card", rank === "JK" && "red"),
      "data-key": code,
      "aria-label": worth === rank ? null : `${name}·${worth}`,
    },
  );
}

const commands = {
  back: once(toBoard),
  clear: once(clear),
  "sit-out": once(() => tap("sitOut")),
  mode: once(() => tap("mode")),
  undo(event) {
    photos?.beforeUndo(event);
    tap("undo");
  },
  "went-out": once(() => tap("wentOut")),
  next: once(next),
};
for (const [id, command] of Object.entries(commands)) byId(id).addEventListener("click", command);

// On a laptop, typed scores can come from its keyboard.
document.addEventListener("keydown", (event) => {
  if (byId("keypad").hidden || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
    return;
  const digit = DIGIT_KEYS.includes(event.key) && byId("keys").querySelector(`[data-key="${event.key}"]`);
  const pressed = event.key === "Backspace" ? byId("undo") : digit;
  if (!pressed) return;
  event.preventDefault();
  pressed.click();
  byId("next").focus();
});
