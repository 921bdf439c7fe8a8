// The match as last heard from the server, and what this phone keeps for it across reloads.
import { page } from "./page.js";

/** `shutOut` is the status with which the server refuses to show the match, if it does. */
export const state = { match: page.match, connected: true, shutOut: false };

const listeners = [];
export const onChange = (listener) => listeners.push(listener);
export function changed() {
  for (const listener of listeners) listener();
}

/** Take in a reply from `api.call`. Replies can overtake each other, so the newest version wins. */
export function hear({ match, error }) {
  state.connected = Boolean(match || error);
  if (match && match.version >= state.match.version) state.match = match;
  changed();
}

// Stands in for localStorage where that is blocked or full, for as long as the page lives.
const unsaved = new Map();
const keyOf = (name) => `rami:1:${page.match.id}:${name}`;

export function recall(name) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(keyOf(name)));
  } catch {
    return null;
  }
}

export function keep(name, value) {
  try {
    if (value) localStorage.setItem(keyOf(name), JSON.stringify(value));
    else localStorage.removeItem(keyOf(name));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
}

addEventListener("storage", changed);

export const seatsAtTable = () => state.match.seats.filter((seat) => !seat.left).sort((a, b) => a.place - b.place);
