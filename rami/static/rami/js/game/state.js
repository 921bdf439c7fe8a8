// What the table shows, and what the player has picked up but not yet played.
import { page } from "../shared/page-data.js";
import { storage } from "../shared/storage.js";
import { orderOf } from "./cards.js";

export const { recall, remember } = storage("rami.game.");

// Milliseconds between two of the others' moves.
export const PACES = { slow: 1600, steady: 900, quick: 350 };

const { game } = page;
const kept = recall(game.id) ?? {};
const draft = kept.version === game.version ? kept : {};

export const state = {
  /** The view on the screen. It lags behind `latest`, the server's, while moves are shown one by one. */
  view: game,
  latest: game,
  playingOut: false,
  connected: true,
  shutOut: false,
  sending: false,
  /** How many discards the player is thinking of taking. */
  taking: draft.taking ?? 0,
  selected: new Set(draft.selected),
  /** From a tap on "Rummy!" until a discard is tapped: the version of the game at that tap. Else null. */
  calling: null,
  /** The seat that has lately called "Rummy!", and so skipped the turns in between. */
  called: null,
  /** The last hint that was asked for. It holds for one `version` of the game. */
  hint: null,
  /** What the server says that the selected cards can do. */
  plays: [],
  /** The cards that the player last drew. */
  drawn: [],
  /** `{version, card}` if the player's last turn timed out, with what was discarded; else null. Undefined at first. */
  timedOut: undefined,
  /** The last round whose result was seen. */
  seenRound: kept.seenRound ?? game.last_round?.number ?? 0,
  order: recall("order") ?? "suit",
  pace: recall("pace") ?? PACES.steady,
};

const listeners = [];

export const onChange = (listener) => listeners.push(listener);

export function change(changes) {
  Object.assign(state, changes);
  const { view, taking, selected, seenRound } = state;
  const done = view.status === "finished" && seenRound >= (view.last_round?.number ?? 0);
  remember(game.id, done ? undefined : { version: view.version, taking, selected: [...selected], seenRound });
  for (const listener of listeners) listener();
}

export const myTurn = () =>
  !state.playingOut && state.view.legal_actions.length > 0 && state.view.turn === state.view.you.seat;

export const listed = (type) => state.view.legal_actions.filter((action) => action.type === type);

export const takenCards = () => (state.taking ? state.view.discard_pile.slice(-state.taking) : []);

/** The hand in order, with the discards being taken. The deepest of those is always part of the play. */
export function held() {
  const own = state.view.you?.hand ?? [];
  const cards = [...own, ...takenCards()];
  const order = orderOf(cards, state.order);
  const copies = {};
  return cards
    .map((code, place) => {
      copies[code] = (copies[code] ?? 0) + 1;
      const id = `${code}.${copies[code]}`;
      const deepest = place === own.length;
      return {
        id,
        code,
        copy: copies[code],
        taken: place >= own.length,
        deepest,
        selected: deepest || state.selected.has(id),
      };
    })
    .sort((a, b) => order(a.code, b.code));
}

export const selectedCards = () => held().flatMap(({ code, selected }) => (selected ? [code] : []));

/** The ways in which the one selected card can take a joker back. */
export function swaps() {
  const [card, ...others] = selectedCards();
  return others.length ? [] : listed("swap_joker").filter((swap) => swap.card === card);
}

/** The meld or lay-off in an action, which a deep draw wraps. */
export const playOf = (action) => action.play ?? action;
