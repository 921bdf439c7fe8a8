// What a photo does to a draft, as pure functions. A line is one player's table or hand: `{seat, zone}`.
// `player.notes[zone]` runs beside that line's cards, with `{photo, mark, unsettled}` for each that a photo gave:
// the photo's id, the card's place in its reading, and whether a person still has to answer for it.
// It also has the card's `group` in that reading, and `inferred` for an ace whose value came from the group.
import { parse, plain } from "../../shared/cards.js";
import { step } from "../draft.js";
import { cardPoints, copiesOf, decksFor, keyOf } from "../rules.js";
import { countsCards } from "../tally.js";
import { aceEnd } from "./aces.js";

// These stand among a line's cards, for a photo that is on its way and for a card that could not be read.
export const AWAITED = "…";
export const UNREAD = "?";
const ZONES = ["table", "hand"];

export const isSameLine = (one, other) => one.seat === other.seat && one.zone === other.zone;

/** A line's cards as `{code, note}`. */
export const cardsOf = (player, zone) =>
  (player?.[zone] ?? []).map((code, index) => ({ code, note: player.notes?.[zone]?.[index] ?? null }));

function setCards(player, zone, cards) {
  player[zone] = cards.map(({ code }) => code);
  player.notes = { ...player.notes, [zone]: cards.map(({ note }) => note) };
  if (!player.notes[zone].some(Boolean)) delete player.notes[zone];
  if (!Object.keys(player.notes).length) delete player.notes;
}

/** Keep a place for a photo. `isLost` tells the photos whose answer will never come, and this one replaces those. */
export const awaitPhoto = (draft, { seat, zone }, photo, isLost) =>
  step(draft, ({ players }) => {
    const kept = cardsOf(players[seat], zone).filter(({ code, note }) => code !== AWAITED || !isLost(note.photo));
    setCards(players[seat], zone, [...kept, { code: AWAITED, note: { photo, unsettled: true } }]);
  });

export const placeOf = ({ players }, { seat, zone }, photo) =>
  cardsOf(players[seat], zone).findIndex(({ code, note }) => code === AWAITED && note.photo === photo);

/**
 * Put cards in a photo's place, or with none give the place up. The states that Undo goes back to change too:
 * the photo stays one step, at the moment when it was taken, whatever has been tapped since.
 */
export function fillPlace(draft, line, photo, cards) {
  const { seat, zone } = line;
  const filled = (view) => {
    const place = placeOf(view, line, photo);
    if (place < 0) return view;
    const player = structuredClone(view.players[seat]);
    const all = cardsOf(player, zone);
    all.splice(place, 1, ...cards);
    setCards(player, zone, all);
    if (cards.length && zone === "table") delete player.melds;
    if (cards.length && zone === "hand") Object.assign(player, { emptyHand: false, wentOut: false });
    const picked = isSameLine(view, line) ? pickedAfter(view.picked, place, cards.length) : view.picked;
    return { ...view, players: { ...view.players, [seat]: player }, picked, fault: null };
  };
  const taken = [...draft.past, draft].findIndex((view) => placeOf(view, line, photo) >= 0);
  const past = draft.past.map(filled).filter((_view, index) => cards.length || index !== taken - 1);
  return { ...filled(draft), past };
}

/** Where the picked card is once `count` cards have replaced the one at `place`. */
function pickedAfter(picked, place, count) {
  if (picked === null || picked === place) return null;
  return picked < place ? picked : picked + count - 1;
}

/** The cards of a reading, for this line of a round as it stands. */
export function cardsFrom(found, photo, players, line, rules) {
  const entered = enteredCards(players);
  return found.map((each, mark) => {
    const code = withAceEnd(each, found, line.zone);
    const isDoubtful = needsEnd(code, line.zone, rules) || surplus(code, entered, players, rules);
    entered.push({ ...line, code });
    const unsettled = Boolean(!each.sure || code === UNREAD || isDoubtful);
    const inferred = code !== plain(code) && needsEnd(plain(code), line.zone, rules);
    return { code, note: { photo, mark, group: each.group, unsettled, inferred } };
  });
}

function withAceEnd(each, found, zone) {
  const code = each.card ?? UNREAD;
  if (zone !== "table" || keyOf(code) !== "A") return code;
  const group = found.filter(({ group }) => group === each.group);
  const codes = group.map(({ card }) => card);
  const end = aceEnd(codes, group.indexOf(each));
  return end ? `${code}=${end}` : code;
}

const needsEnd = (code, zone, rules) =>
  keyOf(code) === "A" && !parse(code).mark && cardPoints("A=low", zone, rules) !== cardPoints("A=high", zone, rules);

const enteredCards = (players) =>
  Object.entries(players)
    .filter(([, player]) => countsCards(player))
    .flatMap(([seat, player]) =>
      ZONES.flatMap((zone) => player[zone].map((code, index) => ({ seat: Number(seat), zone, index, code }))),
    );

/** Why the decks cannot hold this card beside the others: `{twin}`, the same card, or the `{limit}` of its rank. */
function surplus(code, others, players, rules) {
  const [key, count] = [keyOf(code), Object.keys(players).length];
  if (!key) return null;
  const twins = parse(code).suit ? others.filter((other) => plain(other.code) === plain(code)) : [];
  if (twins.length >= decksFor(rules, count)) return { twin: twins[0] };
  const limit = copiesOf(key, rules, count);
  return others.filter((other) => keyOf(other.code) === key).length >= limit ? { limit } : null;
}

/** The photographed card of the lit line that the keys would replace: the one picked, or else the first unsettled. */
export function question({ players, seat, zone, picked }, isLost, rules) {
  if (!countsCards(players[seat])) return null;
  const cards = cardsOf(players[seat], zone);
  const isAsked = ({ code, note }) => note && (code !== AWAITED || isLost(note.photo));
  const index = picked ?? cards.findIndex((card) => isAsked(card) && card.note.unsettled);
  if (!cards[index] || !isAsked(cards[index])) return null;
  const { code, note } = cards[index];
  const others = enteredCards(players).filter((each) => !isSameLine(each, { seat, zone }) || each.index !== index);
  return { index, code, note, surplus: surplus(code, others, players, rules), needsEnd: needsEnd(code, zone, rules) };
}

/** Answer a question with a key's code, or with null to remove the card. */
export const settle = (draft, asked, key) =>
  step(draft, ({ zone }, player) => {
    const cards = cardsOf(player, zone);
    const note = { ...asked.note, unsettled: false, inferred: asked.note.inferred && key === asked.code };
    if (key === null) cards.splice(asked.index, 1);
    else cards[asked.index] = { code: answered(asked, key, zone), note };
    if (key !== asked.code) doubtAces(cards.filter((card) => isInGroup(card.note, note)));
    setCards(player, zone, cards);
    if (zone === "table") delete player.melds;
  });

const isInGroup = (note, { photo, group }) => note?.photo === photo && note.group === group;

/** Ask about each ace whose value came from cards that have since been corrected. */
function doubtAces(group) {
  const codes = group.map(({ code }) => plain(code));
  group.forEach((card, index) => {
    if (!card.note.inferred || aceEnd(codes, index) === parse(card.code).mark) return;
    Object.assign(card, { code: codes[index], note: { ...card.note, unsettled: true, inferred: false } });
  });
}

/** The suit stays only if the rank was right and the decks have that card to spare. Otherwise it is not known. */
function answered({ code, surplus }, key, zone) {
  const face = keyOf(key) === keyOf(code) && !surplus?.twin ? plain(code) : keyOf(key);
  const { mark } = parse(key);
  return mark && zone === "table" ? `${face}=${mark}` : face;
}
