// Each event's sentence, and its effect on the view. That lets moves be shown one at a time, between two replies.

import { plain } from "../shared/cards.js";
import { _ } from "../shared/i18n.js";
import { asOnTable, without } from "./cards.js";

const SENTENCES = {
  join: (values) => _("%(name)s sits down.", values),
  leave: (values) => _("A player leaves the table.", values),
  start: (values) => _("%(name)s starts the game.", values),
  deal: (values) => _("Round %(number)s: %(name)s deals.", values),
  draw_stock: (values) => _("%(name)s draws from the stock.", values),
  draw_discard: (values) => _("%(name)s takes %(cards)s.", values),
  meld: (values) => _("%(name)s melds %(cards)s.", values),
  lay_off: (values) => _("%(name)s lays off %(cards)s.", values),
  swap_joker: (values) => _("%(name)s takes a joker back with %(cards)s.", values),
  call_rummy: (values) => _("%(name)s calls “Rummy!” and takes %(cards)s.", values),
  discard: (values) => _("%(name)s discards %(cards)s.", values),
  pass: (values) => _("%(name)s passes.", values),
  reshuffle: (values) => _("The discards are shuffled into a new stock.", values),
  timeout: (values) => _("%(name)s has run out of time.", values),
  round_end: (values) => _("Round %(number)s is over.", values),
  resume: (values) => _("%(name)s resumes the game.", values),
  resign: (values) =>
    values.bot ? _("%(name)s resigns, and a bot takes the seat.", values) : _("%(name)s resigns.", values),
  abandon: (values) => _("%(name)s abandons the game.", values),
  game_end: (values) => _("The match is over.", values),
  rematch: (values) => _("A rematch was proposed.", values),
};

/** `name` is the function that names a card. An event of an unknown type gives no sentence. */
export function sentence(event, seats, name) {
  const cards = (event.cards ?? (event.card ? [event.card] : [])).map((code) => name(code, "aJoker")).join(", ");
  const seat = seats[event.seat];
  return SENTENCES[event.type]?.({ name: event.name ?? seat?.name, bot: seat?.bot, cards, number: event.round }) ?? "";
}

/**
 * The next value of `state.timedOut`, given its value `before` this event.
 * The server plays the rest of a timed-out turn in one write, so its events share the time-out's version.
 */
export function timedOutAfter(before, event, you) {
  if (event.type === "deal") return null;
  if (!you || event.seat !== you.seat) return before;
  if (event.type === "timeout") return { version: event.version };
  if (event.version !== before?.version) return null;
  return event.type === "discard" ? { ...before, card: event.card } : before;
}

/** The seat whose call is still news: until the player has discarded again, or the next deal. Else null. */
export function calledAfter(before, { type, seat }, you) {
  if (type === "deal" || (type === "discard" && seat === you?.seat)) return null;
  return type === "call_rummy" ? (seat === you?.seat ? null : seat) : before;
}

/** The view after an event. `latest` supplies the player's own hidden cards, which no event holds. */
export function after(before, event, latest) {
  const view = { ...structuredClone(before), legal_actions: [], last_event: event.number, paused: false };
  const seat = view.seats[event.seat];
  const mine = view.you?.seat === event.seat;
  const newestHand = latest.round === event.round ? latest.you?.hand : undefined;
  const gain = (cards) => {
    seat.hand_size += cards.length;
    if (mine) view.you.hand.push(...cards);
  };
  const lose = (cards) => {
    seat.hand_size -= cards.length;
    if (mine) view.you.hand = without(view.you.hand, cards.map(plain));
  };
  const placed = () => event.cards.map((card) => ({ card, seat: event.seat }));
  switch (event.type) {
    case "draw_stock":
      view.stock_size -= 1;
      seat.hand_size += 1;
      if (mine && newestHand) view.you.hand.push(...without(newestHand, view.you.hand).slice(0, 1));
      return { ...view, phase: "play" };
    case "draw_discard":
    case "call_rummy":
      gain(view.discard_pile.splice(-event.cards.length));
      return { ...view, phase: "play", turn: event.seat };
    case "swap_joker": {
      lose([event.card]);
      gain(["JK"]);
      const jokers = view.melds[event.meld].cards.filter(({ card }) => plain(card) === "JK");
      // A lay-off can give a joker its name, which no event tells.
      (jokers.find(({ card }) => card === event.joker) ?? jokers[0]).card = event.card;
      return view;
    }
    case "meld":
      lose(event.cards);
      view.melds.push({ id: event.meld, cards: placed() });
      return view;
    case "lay_off": {
      lose(event.cards);
      const cards = [...view.melds[event.meld].cards, ...placed()];
      const order = asOnTable(cards.map(({ card }) => card));
      view.melds[event.meld].cards = cards.sort((a, b) => order.indexOf(a.card) - order.indexOf(b.card));
      return view;
    }
    case "discard":
      lose([event.card]);
      view.discard_pile.push(event.card);
      return { ...view, phase: "draw", turn: (event.seat + 1) % view.seats.length };
    case "reshuffle":
      return { ...view, stock_size: event.stock_size, discard_pile: view.discard_pile.slice(-1) };
    case "round_end":
      for (const each of view.seats) {
        Object.assign(each, { total: each.total + event.scores[each.seat], melded_points: 0 });
      }
      return { ...view, turn: null };
    case "deal":
      return dealt(view, event, latest, newestHand);
    default:
      return view;
  }
}

function dealt(view, event, latest, hand = []) {
  const seats = latest.seats.map((each) => ({
    ...each,
    total: view.seats[each.seat].total,
    hand_size: event.hand_sizes[each.seat],
    melded_points: 0,
  }));
  // Cards never leave the game, so the stock is all of them less those dealt.
  const inPlay = [...latest.discard_pile, ...latest.melds.flatMap((meld) => meld.cards)].length + latest.stock_size;
  const fewerInHands = seats.reduce((sum, each) => sum + latest.seats[each.seat].hand_size - each.hand_size, 0);
  return {
    ...view,
    seats,
    status: "playing",
    round: event.round,
    turn: (event.seat + 1) % seats.length,
    phase: "draw",
    // Starting without someone can renumber the seats.
    you: view.you && { ...view.you, seat: latest.you?.seat ?? view.you.seat, hand },
    melds: [],
    discard_pile: event.discard_pile,
    stock_size: inPlay + fewerInHands - event.discard_pile.length,
  };
}
