// The match as last heard from the server, and what this phone keeps for it across reloads.
import { request } from "../shared/api.js";
import { page } from "../shared/page-data.js";
import { storage } from "../shared/storage.js";

/** `shutOut` is the status with which the server refuses to show the match, if it does. */
export const state = { match: page.match, connected: true, shutOut: false };

const listeners = [];
export const onChange = (listener) => listeners.push(listener);
export function changed() {
  for (const listener of listeners) listener();
}

export const call = (method, path, body, options) => request(method, `matches/${page.match.id}/${path}`, body, options);

/** Take in a reply from `call`. Replies can overtake each other, so the newest version wins. */
export function hear({ data: match, error }) {
  state.connected = Boolean(match || error);
  if (match && match.version >= state.match.version) state.match = match;
  changed();
}

// The 1 is the format of what is stored.
export const { recall, remember } = storage(`rami:1:${page.match.id}:`);

addEventListener("storage", changed);

export const seatsAtTable = () => state.match.seats.filter((seat) => !seat.left).sort((a, b) => a.place - b.place);
