import { request } from "../shared/api.js";
import { page } from "../shared/page-data.js";

const RETRY_MS = 1500;

export const call = (method, path, body, options) =>
  request(method, `games/${page.game.id}/${path}`, body, { ...options, link: page.link });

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
