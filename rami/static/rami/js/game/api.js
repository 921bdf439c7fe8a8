import { request } from "../shared/api.js";
import { _ } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";

const RETRY_MS = 1500;

/** What to tell a visitor who got this status from a game that they could read before. */
export const whyShutOut = (status) =>
  status === 401 && !page.link
    ? _("You are logged out. Log in to come back to the game.")
    : _("This match was deleted, or you no longer have access to it.");

export async function call(method, path, body, options) {
  const reply = await request(method, `games/${page.game.id}/${path}`, body, { ...options, link: page.link });
  // The API's own words for this are meant for programmers.
  if (reply.status === 401) reply.error.detail = whyShutOut(401);
  return reply;
}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Repeat a request until it is answered, or `onSilence` returns true.
 * Only for reads, and for writes that the server applies once.
 */
export async function insist(method, path, body, onSilence) {
  while (true) {
    const reply = await call(method, path, body);
    if (reply.data || reply.error) return reply;
    if (onSilence?.()) return {};
    await sleep(RETRY_MS);
  }
}
