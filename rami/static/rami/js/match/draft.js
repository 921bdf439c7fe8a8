// A round being entered, as a pure function from taps to state. A draft is plain data, so that it can be stored.
import { plain } from "../shared/cards.js";
import { blankPlayer, countsCards, isBlank, isComplete, lacksHand, unsettledZone } from "./tally.js";

const MOST_DIGITS = 4;
const MOST_UNDONE = 150;

/** `order` lists the seats as they sit. `players` is by seat: see tally.js. */
export function newDraft(order, players = {}) {
  const view = { seat: order[0], zone: "table", picked: null, overtype: null, fault: null };
  return reopened(withSeats({ ...view, players, past: [] }, order));
}

/** With these seats. Someone who has since left keeps what was entered for them, so that it is not lost unseen. */
export function withSeats(draft, seats, order = seats) {
  const isIn = (seat, player = draft.players[seat]) =>
    seats.includes(seat) || (player && !isBlank(player) && !player.satOut);
  const present = order.filter((seat) => isIn(seat));
  const players = Object.fromEntries(present.map((seat) => [seat, draft.players[seat] ?? blankPlayer()]));
  return { ...draft, players, order: present, seat: present.includes(draft.seat) ? draft.seat : present[0] };
}

/** As it is on coming back to it: the next digit replaces the score shown, or 50 then 55 would make 5055. */
export const reopened = (draft) => ({ ...draft, overtype: draft.players[draft.seat].typed ? "" : null });

export const hasContent = (draft) => Boolean(draft) && !Object.values(draft.players).every(isBlank);

export const isReady = (draft) => Object.values(draft.players).every(isComplete);

const viewOf = ({ seat, zone, picked, overtype, fault, players }) => ({ seat, zone, picked, overtype, fault, players });

/** The draft after a tap, `{key, …}`. Undo takes back the last tap that changed anything, whatever it was. */
export function press(draft, tap) {
  if (tap.key === "undo") return { ...draft, ...draft.past.at(-1), past: draft.past.slice(0, -1) };
  return step(draft, (after, player) => KEYS[tap.key](after, player, tap, draft.picked));
}

/** The draft after one change that Undo can take back. `change` is given a copy, and its current player. */
export function step(draft, change) {
  const after = { ...structuredClone(viewOf(draft)), picked: null, fault: null, order: draft.order };
  change(after, after.players[after.seat]);
  if (JSON.stringify(viewOf(after)) === JSON.stringify(viewOf(draft))) return draft;
  return { ...draft, ...after, past: [...draft.past, viewOf(draft)].slice(-MOST_UNDONE) };
}

// Each changes a copy of the draft, given with its current player.
// `overtype` is null while digits add to the score. Otherwise the next digit replaces it, after that sign: "" or "-".
const KEYS = {
  player: (draft, _player, { seat }) => moveTo(draft, seat),

  /** A tap in a box that is not lit only lights it. In the lit one, a tap on a card picks it, for `remove`. */
  box(draft, _player, { zone, card = null }, picked) {
    if (zone === draft.zone && card !== picked) draft.picked = card;
    draft.zone = zone;
  },

  remove(draft, player, _tap, picked) {
    if (picked === null) return;
    player[draft.zone].splice(picked, 1);
    player.notes?.[draft.zone]?.splice(picked, 1);
    if (draft.zone === "table") delete player.melds;
  },

  card(draft, player, { code }) {
    if (player.typed !== null) return;
    player.satOut = false;
    if (draft.zone === "hand") Object.assign(player, { emptyHand: false, wentOut: false });
    else delete player.melds;
    player[draft.zone].push(draft.zone === "hand" ? plain(code) : code);
  },

  digit(draft, player, { digit }) {
    if (player.typed === null) return;
    const typed = ((draft.overtype ?? player.typed) + digit).replace(/^(-?)0+(?=\d)/, "$1");
    if (typed.replace("-", "").length <= MOST_DIGITS) Object.assign(player, { typed, satOut: false });
    draft.overtype = null;
  },

  /** Turns the score's sign round. Digits typed next over a score still make a negative one: "−", "6", "0" is −60. */
  minus(draft, player) {
    if (player.typed === null) return;
    Object.assign(player, { typed: flipped(player.typed), satOut: false });
    if (draft.overtype !== null) draft.overtype = flipped(draft.overtype);
  },

  /** Both the cards and the digits are kept, so this key can be pressed by mistake. */
  mode(draft, player) {
    [player.typed, player.setAside] = player.typed === null ? [player.setAside ?? "", null] : [null, player.typed];
    player.satOut = false;
    if (player.typed === null && player.wentOut) player.wentOut = player.emptyHand = !player.hand.length;
    draft.overtype = player.typed ? "" : null;
  },

  wentOut(draft, player) {
    const wentOut = !player.wentOut;
    if (wentOut && player.typed === null && player.hand.length) {
      draft.fault = { code: "out_with_cards" };
      return;
    }
    // Only one player goes out, so an earlier choice was a slip and that hand is unknown again.
    for (const other of Object.values(draft.players)) {
      if (other.wentOut) Object.assign(other, { wentOut: false, emptyHand: false });
    }
    Object.assign(player, { wentOut, emptyHand: wentOut && player.typed === null, satOut: false });
    if (player.emptyHand) moveOn(draft);
  },

  noCards(draft, player) {
    if (!countsCards(player) || player.hand.length) return;
    Object.assign(player, { emptyHand: !player.emptyHand, wentOut: false });
    if (player.emptyHand) moveOn(draft);
  },

  sitOut(draft, player) {
    Object.assign(player, { satOut: !player.satOut, wentOut: false });
    if (player.satOut) moveOn(draft);
  },

  next(draft, player) {
    const needsHand = lacksHand(player);
    const zone = unsettledZone(player);
    if (needsHand && draft.zone === "table") draft.zone = "hand";
    else if (nextIncomplete(draft) !== draft.seat) moveOn(draft);
    else if (zone) Object.assign(draft, { zone, fault: { code: "unsettled" } });
    else draft.fault = { code: needsHand ? "needs_hand" : "needs_score" };
  },
};

const flipped = (typed) => (typed.startsWith("-") ? typed.slice(1) : `-${typed}`);

function moveTo(draft, seat) {
  const next = draft.players[seat];
  // Someone who typed one score is likely to type the next.
  if (isBlank(next)) next.typed = draft.players[draft.seat].typed === null ? null : "";
  Object.assign(draft, { seat, zone: unsettledZone(next) ?? "table", overtype: next.typed ? "" : null });
}

function nextIncomplete({ order, seat, players }) {
  const after = order.indexOf(seat) + 1;
  return [...order.slice(after), ...order.slice(0, after)].find((each) => !isComplete(players[each]));
}

const moveOn = (draft) => moveTo(draft, nextIncomplete(draft) ?? draft.seat);
