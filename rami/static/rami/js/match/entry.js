// What each key does to the round being entered. Every tap is stored at once, and none waits for the network.

import { whyNot } from "../shared/api.js";
import { plain } from "../shared/cards.js";
import { confirmed } from "../shared/dialog.js";
import { randomId } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { blankPlayer, fromRound, hasContent, isBlank, isComplete } from "./draft.js";
import { place, toBoard } from "./navigation.js";
import { nextNumber, unsent } from "./outbox.js";
import { save } from "./saving.js";
import { call, changed, hear, recall, remember, seatsAtTable, state } from "./state.js";

const MOST_DIGITS = 4;
let saving = null;

const storedName = () => `draft:${place()}`;
const savedRound = () => state.match.rounds.find((round) => round.id === place());

function freshDraft() {
  if (place() === "new") return { id: randomId(), number: nextNumber(), players: {} };
  return savedRound() ? fromRound(savedRound()) : unsent().find((draft) => draft.id === place());
}

/** The round on the keypad, if there is one, with the seats that are in it now. */
export function currentDraft() {
  if (saving) return saving;
  const stored = recall(storedName());
  const draft = stored ?? freshDraft();
  if (!draft) return null;
  if (place() === "new" && !hasContent(draft)) draft.number = nextNumber();
  if (!savedRound() && !draft.original) {
    // Someone who has since left keeps what was entered for them, and the server then says why it cannot count.
    const entered = Object.entries(draft.players).filter(([, player]) => !isBlank(player) && !player.satOut);
    const seated = seatsAtTable().map(({ seat }) => [seat, draft.players[seat] ?? blankPlayer()]);
    draft.players = Object.fromEntries([...entered, ...seated]);
  }
  // A refusal points at the player and the cards that it is about.
  const [, index, field] = (!stored && draft.error?.attr?.split(".")) || [];
  if (index)
    Object.assign(draft, {
      seat: Number(Object.keys(draft.players)[index]),
      zone: field === "hand" ? "hand" : "table",
    });
  if (!draft.players[draft.seat] || (!stored && !index)) Object.assign(draft, { seat: order(draft)[0], zone: "table" });
  return draft;
}

export const order = (draft) =>
  Object.keys(draft.players)
    .map(Number)
    .sort((a, b) => state.match.seats[a].place - state.match.seats[b].place);

export const isSaving = () => Boolean(saving);

/** Make a key out of a change to the draft and its current player. */
const key =
  (change) =>
  (...facts) => {
    const draft = currentDraft();
    if (saving || !draft) return;
    change(draft, draft.players[draft.seat], ...facts);
    remember(storedName(), draft);
    changed();
  };

/** A key that changes what was entered, after which an earlier refusal no longer applies. */
const edit = (change) =>
  key((draft, player, ...facts) => {
    const before = structuredClone({ seat: draft.seat, zone: draft.zone, players: draft.players });
    draft.error = undefined;
    const undone = change(draft, player, ...facts);
    // A key that also jumped to another player is taken back whole by Undo.
    draft.beforeJump = !undone && draft.seat !== before.seat ? before : undefined;
  });

function moveTo(draft, seat) {
  // Someone who typed one score is likely to type the next.
  const next = draft.players[seat];
  if (isBlank(next)) next.typed = draft.players[draft.seat].typed === null ? null : "";
  Object.assign(draft, { seat, zone: "table" });
}

function nextIncomplete(draft) {
  const seats = order(draft);
  const after = seats.indexOf(draft.seat) + 1;
  return [...seats.slice(after), ...seats.slice(0, after)].find((seat) => !isComplete(draft.players[seat]));
}

const moveOn = (draft) => moveTo(draft, nextIncomplete(draft) ?? draft.seat);

function takeBack(player, zone, index) {
  player[zone].splice(index, 1);
  if (zone === "table") player.melds = undefined;
  if (player.history.includes(zone)) player.history.splice(player.history.lastIndexOf(zone), 1);
}

export const choosePlayer = key((draft, _player, seat) => moveTo(draft, seat));

export const chooseZone = key((draft, _player, zone) => {
  draft.zone = zone;
});

export const addCard = edit((draft, player, code) => {
  player.satOut = false;
  player.history.push(draft.zone);
  if (draft.zone === "table") Object.assign(player, { table: [...player.table, code], melds: undefined });
  else Object.assign(player, { hand: [...player.hand, plain(code)], emptyHand: false, wentOut: false });
});

export const removeCard = edit((_draft, player, zone, index) => takeBack(player, zone, index));

/** The first key replaces a saved score: 50 corrected with "6", "0" must not become 5060. */
function startTyping(player) {
  if (player.overtype) Object.assign(player, { typed: "", overtype: false });
}

export const addDigit = edit((_draft, player, digit) => {
  startTyping(player);
  const typed = (player.typed + digit).replace(/^(-?)0+(?=\d)/, "$1");
  if (typed.replace("-", "").length <= MOST_DIGITS) Object.assign(player, { typed, satOut: false });
});

export const flipSign = edit((_draft, player) => {
  startTyping(player);
  Object.assign(player, {
    typed: player.typed.startsWith("-") ? player.typed.slice(1) : `-${player.typed}`,
    satOut: false,
  });
});

export const switchMode = edit((_draft, player) => {
  // Both the cards and the digits are kept, so this key can be pressed by mistake.
  [player.typed, player.setAside] = player.typed === null ? [player.setAside ?? "", null] : [null, player.typed];
  player.satOut = false;
  if (player.typed === null && player.wentOut) player.wentOut = player.emptyHand = !player.hand.length;
});

/** Open the next round on cards or on digits, unless it is already under way. */
export const begin = key((draft, _player, typing) => {
  if (hasContent(draft)) return;
  for (const player of Object.values(draft.players)) player.typed = typing ? "" : null;
  Object.assign(draft, { seat: order(draft)[0], zone: "table" });
});

export const undo = edit((draft, player) => {
  if (draft.beforeJump) return Object.assign(draft, draft.beforeJump);
  if (player.satOut) player.satOut = false;
  else if (player.typed !== null) Object.assign(player, { typed: player.typed.slice(0, -1), overtype: false });
  else if (player.emptyHand) Object.assign(player, { emptyHand: false, wentOut: false });
  else {
    const zone = player.history.at(-1) ?? [draft.zone, "hand", "table"].find((each) => player[each].length);
    if (!zone) return;
    takeBack(player, zone, -1);
    draft.zone = zone;
  }
});

export const goOut = edit((draft, player) => {
  const wentOut = !player.wentOut;
  if (wentOut && player.typed === null && player.hand.length) {
    draft.error = { detail: _("A player who went out holds no cards. Tap those in the hand to remove them.") };
    return;
  }
  // Only one player goes out, so an earlier choice was a slip and that hand is unknown again.
  for (const other of Object.values(draft.players)) {
    if (other.wentOut) Object.assign(other, { wentOut: false, emptyHand: false });
  }
  Object.assign(player, { wentOut, emptyHand: wentOut && player.typed === null, satOut: false });
  if (wentOut && player.typed === null) moveOn(draft);
});

export const declareEmpty = edit((draft, player) => {
  Object.assign(player, { emptyHand: !player.emptyHand, wentOut: false });
  if (player.emptyHand) moveOn(draft);
});

export const sitOut = edit((draft, player) => {
  Object.assign(player, { satOut: !player.satOut, wentOut: false });
  if (player.satOut) moveOn(draft);
});

export const isReady = (draft) => Object.values(draft.players).every(isComplete);

const whatIsMissing = (needsHand, name) =>
  needsHand
    ? _("What is left in %(name)s's hand? Tap the cards, or “Went out”, or “No cards left”.", { name })
    : _("%(name)s has no score yet. Type one: 0 counts.", { name });

const advance = key((draft, player) => {
  const needsHand = player.typed === null && !isComplete(player);
  if (needsHand && draft.zone === "table") draft.zone = "hand";
  else if (nextIncomplete(draft) !== draft.seat) moveOn(draft);
  else draft.error = { detail: whatIsMissing(needsHand, state.match.seats[draft.seat].name) };
});

export async function next() {
  const draft = currentDraft();
  if (saving || !draft) return;
  if (!isReady(draft)) return advance();
  saving = draft;
  changed();
  await save(draft, storedName());
  saving = null;
  changed();
}

export async function useTwoDecks() {
  const reply = await call("PATCH", "", { rules: { decks: 2 } });
  hear(reply);
  key((draft) => {
    draft.error = reply.data ? undefined : (reply.error ?? { ...draft.error, detail: whyNot(reply) });
  })();
  if (reply.data && isReady(currentDraft())) await next();
}

export async function clear() {
  if (
    recall(storedName()) &&
    hasContent(currentDraft()) &&
    !(await confirmed(_("Clear what you have entered for this round?"), _("Clear")))
  )
    return;
  remember(storedName(), null);
  toBoard();
}
