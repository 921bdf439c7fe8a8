// The draft on the keypad: loading it, storing each tap at once, and saving it to the queue.
import { confirmed } from "../shared/dialog.js";
import { randomId } from "../shared/dom.js";
import { _, figure } from "../shared/i18n.js";
import { hasContent, isReady, newDraft, press, reopened, withSeats } from "./draft.js";
import { goTo, toBoard, where } from "./navigation.js";
import { enqueue, movedUp, roundsBefore, unsent } from "./queue.js";
import { submit } from "./refusals.js";
import { mostPoints } from "./rules.js";
import { seatsAtTable, seatsInOrder, state } from "./state.js";
import { changed, recall, remember } from "./store.js";
import { blankPlayer, cardTooMany, fingerprint, impossibleScore, toEntries, toPlayers, twinTooMany } from "./tally.js";

export const draftName = (place = where().place) => `draft:${state.match.id}:${place}`;
const numbers = (seats) => seats.map(({ seat }) => seat);

export const storedDraft = (place) => recall(draftName(place));

/** A round of the match, or one that the server refused and that is not in it. */
export function roundWithId(id) {
  const { rounds, rules } = state.match;
  const refused = unsent(state.match.id).find(({ type, round }) => type === "add" && round === id);
  return (
    rounds.find((round) => round.id === id) ?? (refused && { ...refused, entries: toEntries(refused.players, rules) })
  );
}

function freshDraft(place) {
  if (place === "new") return state.match.ended ? null : newDraft(numbers(seatsAtTable()));
  const round = roundWithId(place);
  if (!round) return null;
  const players = toPlayers(round.entries, state.match.rules);
  const order = numbers(seatsInOrder()).filter((seat) => players[seat]);
  return { ...newDraft(order, players), number: round.number, original: fingerprint(round.entries) };
}

/** The round on the keypad, if there is one, with the seats that are in it now. */
export function currentDraft() {
  const { place } = where();
  const draft = storedDraft(place) ?? freshDraft(place);
  if (!draft) return null;
  if (place !== "new") {
    const round = roundWithId(place);
    // Release 0.1.0 kept no `original` for a correction of an unsent round.
    return round ? { ...draft, number: round.number, original: draft.original ?? fingerprint(round.entries) } : draft;
  }
  // A begun round keeps its place, so that it is compared with any that another phone saves meanwhile.
  const next = state.match.round_count + 1;
  const number = hasContent(draft) ? Math.min(movedUp(draft, state.match).number, next) : next;
  const after = roundsBefore(state.match.id, number);
  return { ...withSeats(draft, numbers(seatsAtTable()), numbers(seatsInOrder())), number, after };
}

export function store(draft) {
  remember(draftName(), draft);
  changed();
}

export function tap(key, details) {
  const draft = currentDraft();
  if (draft) store(press(draft, { key, ...details }));
}

/** Open the keypad. A new round opens on cards or on digits, unless it is already under way. */
export function openKeypad(place, typing) {
  const draft = storedDraft(place);
  if (hasContent(draft)) remember(draftName(place), reopened(draft));
  else if (place === "new") {
    const order = numbers(seatsAtTable());
    const players = order.map((seat) => [seat, { ...blankPlayer(), typed: typing ? "" : null }]);
    remember(draftName(place), newDraft(order, Object.fromEntries(players)));
  }
  goTo(place);
}

// The browser's Forward button also opens the keypad.
addEventListener("popstate", () => {
  const draft = state.match && storedDraft();
  if (hasContent(draft)) store(reopened(draft));
});

/** What the server would refuse is found here, since it may not hear of this round for days. */
function faultIn({ players }) {
  if (Object.values(players).filter(({ satOut }) => !satOut).length < 2) return { code: "too_few_players" };
  const [extra, twin] = [cardTooMany, twinTooMany].map((find) => find(players, state.match.rules));
  return extra ? { code: "too_many_copies", ...extra } : twin && { code: "twin", ...twin };
}

function confirmScore({ seat, score }, players) {
  const facts = {
    name: state.match.seats[seat].name,
    score: figure(score),
    most: mostPoints(state.match.rules, players),
  };
  const question = _("%(name)s has %(score)s, but all the cards together are worth %(most)s. Save it anyway?", facts);
  return confirmed(question, _("Save anyway"));
}

export async function next() {
  const draft = currentDraft();
  if (!draft || !isReady(draft)) return tap("next");
  const fault = faultIn(draft);
  if (fault)
    return store(
      reopened({ ...draft, seat: fault.seat ?? draft.seat, zone: fault.zone ?? draft.zone, picked: null, fault }),
    );
  const [{ place }, name, { id: match, rules }] = [where(), draftName(), state.match];
  const entries = toEntries(draft.players, rules);
  const doubtful = impossibleScore(entries, rules);
  if (doubtful && !(await confirmScore(doubtful, entries.length))) {
    remember(name, reopened({ ...draft, seat: doubtful.seat, picked: null }));
    return changed();
  }
  const { number, players, original } = draft;
  const kind = place === "new" ? { type: "add", round: randomId() } : { type: "correct", round: place, original };
  submit({ ...kind, match, number, players });
  remember(name, null);
  toBoard();
}

export function useTwoDecks() {
  enqueue({ type: "decks", match: state.match.id, decks: 2 });
  store({ ...currentDraft(), fault: null });
  next();
}

export async function clear() {
  const name = draftName();
  const question = _("Clear what you have entered for this round?");
  if (hasContent(storedDraft()) && !(await confirmed(question, _("Clear")))) return;
  remember(name, null);
  toBoard();
}
