// A photo's way to the server, and its cards' way back to the line that was lit, wherever the person is by then.
import { request } from "../../shared/api.js";
import { randomId } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { currentDraft, draftName, store } from "../entry.js";
import { matchOf } from "../queue.js";
import { decksFor } from "../rules.js";
import { state } from "../state.js";
import { changed, names, recall, remember } from "../store.js";
import { countsCards } from "../tally.js";
import { awaitPhoto, cardsFrom, fillPlace, isSameLine, placeOf, question } from "./lines.js";
import { shrink } from "./shrink.js";

const SECONDS = 40;
const UNLOADING_MS = 300;

/**
 * By id, and in memory only: `{id, file, name, line}`, where `name` is its draft's.
 * It gains `picture` once shrunk, and then either `reading` or `failure`.
 */
export const taken = new Map();

/** Whether this photo will give no cards: it failed, or the page has been loaded again since it was taken. */
export const isLost = (id) => !taken.has(id) || Boolean(taken.get(id).failure);

export function take(file, { seat, zone }) {
  const draft = state.match && currentDraft();
  if (!draft?.players[seat] || !countsCards(draft.players[seat])) return;
  const photo = { id: randomId(), file, name: draftName(), line: { seat, zone } };
  forgetUnused(photo);
  taken.set(photo.id, photo);
  store(awaitPhoto(draft, photo.line, photo.id, isLost));
  read(photo, state.match.id, state.visitor.link, decksFor(state.match.rules, draft.order.length));
}

/** A photo takes several megabytes, and an evening a hundred photos. A failure goes once its line is tried again. */
function forgetUnused({ name, line }) {
  const drafts = JSON.stringify(names().flatMap((each) => (each.startsWith("draft:") ? [recall(each)] : [])));
  for (const [id, old] of taken) {
    const isWanted = old.failure && old.name === name ? !isSameLine(old.line, line) : drafts.includes(id);
    if (!isWanted) taken.delete(id);
  }
}

async function read(photo, matchId, link, decks) {
  photo.picture = await shrink(photo.file);
  changed();
  const reply = photo.picture && (await send(photo.picture.jpeg, link, decks));
  const { id, name, line } = photo;
  const [draft, match] = [recall(name), matchOf(matchId)];
  if (!draft || !match) return;
  const found = reply?.data?.cards ?? [];
  // A failure that could go unseen keeps its place, so that the line cannot be saved without its cards.
  const isWatched = isSameLine(draft, line) && !question(draft, isLost, match.rules);
  const cards = cardsFrom(found, id, draft.players, line, match.rules);
  const after = found.length || isWatched ? fillPlace(draft, line, id, cards) : draft;
  if (found.length) photo.reading = reply.data;
  else if (placeOf(draft, line, id) >= 0) {
    const left = String(after.players[line.seat][line.zone]);
    photo.failure = { ...whyNoCards(reply, link), number: draft.number, cards: left };
  }
  remember(name, after);
  changed();
}

async function send(jpeg, link, decks) {
  const body = new FormData();
  body.set("file", jpeg, "photo.jpg");
  body.set("decks", decks);
  const reply = await request("POST", "photos/", body, { link, seconds: SECONDS });
  // A reload fails the request too. The photo's place must outlast this page, for the next one to say what was lost.
  if (!reply.data) await new Promise((resolve) => setTimeout(resolve, UNLOADING_MS));
  return reply;
}

/** `{text, remedy}`. The remedy is "retry" with the same photo, "login", or none. */
function whyNoCards(reply, link) {
  if (!reply) return { text: _("This browser cannot open that file as a picture.") };
  const { data, error, status, outage } = reply;
  if (data) return { text: _("No card was found. Take the photo from closer, with the corners showing.") };
  if (status === 401 && !link) return { text: _("You are logged out, so the photo was not read."), remedy: "login" };
  if (error || outage?.code === "photos_unavailable") return { text: (error ?? outage).detail };
  if (outage?.code === "busy") return { text: _("The server is busy, so the photo was not read."), remedy: "retry" };
  if (outage?.code === "rate_limited") return { text: outage.detail, remedy: "retry" };
  return { text: _("The server is not answering, so the photo was not read."), remedy: "retry" };
}
