// The match on the screen, and what this visitor may do with it.
import { request } from "../shared/api.js";
import { page } from "../shared/page-data.js";
import { where } from "./navigation.js";
import { matchOf } from "./queue.js";
import { changed, keepMatch, linkTo, recall, savedMatch, server } from "./store.js";

// A watcher's match is not kept on the phone.
let watched = page.match;

export const state = {
  /** With its unsent changes. Null when no match is open, or the phone does not have it. */
  match: null,
  /** `link`, `boardUrl`, `mayScore`, `mayManage` and `isGuest`, as in the page's data. */
  visitor: {},
  /** The status with which the server refuses to show the match, if it does. */
  shutOut: false,
  get connected() {
    return server.connected;
  },
};

/** Bring `state` up to date with the address and the store. */
export function readState() {
  const { matchId } = where();
  const isOwn = matchId === page.match?.id;
  state.match = (isOwn && !page.mayScore ? watched : matchId && matchOf(matchId)) || null;
  const link = linkTo(matchId);
  const boardUrl = link ? `/t/${link}/${matchId}/` : `/matches/${matchId}/`;
  const isGuest = !link && recall("account")?.isGuest;
  state.visitor = isOwn ? page : { link, boardUrl, mayScore: true, mayManage: !link, isGuest };
}

/** The open match as the server has it, if it has it. */
export const onServer = () => (state.visitor.mayScore ? savedMatch(where().matchId) : watched);

/** For the long poll. With no match to follow, it only finds out whether the server is there. */
export async function call(method, query, body, options) {
  const askedAt = Date.now();
  const path = onServer() ? `matches/${onServer().id}/${query}` : "/healthz";
  return { ...(await request(method, path, body, { ...options, link: state.visitor.link })), askedAt };
}

export function hear({ data, error, askedAt }) {
  server.connected = Boolean(data || error);
  if (data?.rounds && state.visitor.mayScore) keepMatch(data, { askedAt });
  else if (data?.rounds && data.version >= watched.version) watched = data;
  changed();
}

/** A lapsed session does not count: scoring goes on, and is sent after logging in. */
export const hasLostAccess = () => Boolean(state.shutOut) && (state.shutOut !== 401 || Boolean(state.visitor.link));

export const seatsInOrder = (match = state.match) => [...match.seats].sort((a, b) => a.place - b.place);

export const seatsAtTable = (match = state.match) => seatsInOrder(match).filter(({ left }) => !left);
