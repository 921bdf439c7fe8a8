// What this phone keeps so as to score with no server, and the signal that any of it has changed.
//   queue                 the unsent operations: see queue.js
//   account               who was last logged in, with their club's regulars and rules
//   cached                {version, at}: when /table/ was last put in the browser's cache
//   match:ID              {match, link, heardAt}: as last heard from the server, and the scoring link that opens it
//   draft:ID:PLACE        a round being entered ("new") or corrected (its id): see draft.js
import { storage } from "../shared/storage.js";

// The 2 is the format. A change of shape needs a new one, and a step in upgrade.js.
export const { recall, remember, names, isSafe } = storage("rami:2:");

const listeners = [];
export const onChange = (listener) => listeners.push(listener);
export function changed() {
  for (const listener of listeners) listener();
}

/** Whether the last request was answered, and the `version` of /table/ once it is known and cached. */
export const server = { connected: true };

export const savedMatch = (id) => recall(`match:${id}`)?.match ?? null;

export const linkTo = (id) => recall(`match:${id}`)?.link ?? null;

/**
 * Replies can overtake each other, so the newest version wins. One that was asked for after the last was heard
 * is the truth whatever its version: the server may have gone back to a backup.
 */
export function keepMatch(match, { link = linkTo(match.id), askedAt = 0 } = {}) {
  const known = recall(`match:${match.id}`);
  const isOvertaken = known?.match.version > match.version && known.heardAt > askedAt;
  remember(`match:${match.id}`, { match: isOvertaken ? known.match : match, link, heardAt: Date.now() });
}

const after = (prefix) => names().flatMap((name) => (name.startsWith(prefix) ? [name.slice(prefix.length)] : []));

export const keptIds = () => after("match:");

/** The places at which this match has a draft. */
export const draftPlaces = (id) => after(`draft:${id}:`);

export function forgetMatch(id) {
  remember(`match:${id}`, null);
  for (const place of draftPlaces(id)) remember(`draft:${id}:${place}`, null);
}
