// What has happened, newest first: in writing, and aloud for a screen reader.

import { closeButton, openDialog } from "../shared/dialog.js";
import { byId, element } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { page } from "../shared/page-data.js";
import { insist } from "./api.js";
import { spoken, written } from "./cards.js";
import { sentence } from "./events.js";

const LONGEST = 300;
const LONGEST_ALOUD = 12;
const log = byId("log");

const lines = (events, seats) =>
  events
    .map((event) =>
      element("li", { class: `seat-${event.seat}`, "data-type": event.type }, sentence(event, seats, written)),
    )
    .filter((line) => line.textContent)
    .reverse();

function tidy() {
  while (log.children.length > LONGEST) log.lastChild.remove();
  byId("last-move").textContent = log.firstChild?.textContent ?? "";
}

export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(element("p", {}, text));
  if (announcer.children.length > LONGEST_ALOUD) announcer.firstChild.remove();
}

export function record(events, seats, { aloud } = {}) {
  log.prepend(...lines(events, seats));
  tidy();
  if (aloud) for (const event of events) announce(sentence(event, seats, spoken));
}

/** What happened before the page was opened. */
export async function recordEarlier() {
  const { last_event: last, seats } = page.game;
  const { data } = await insist("GET", `events/?after=${Math.max(0, last - LONGEST)}`);
  const events = data?.results.filter((event) => event.number <= last) ?? [];
  log.append(...lines(events, seats));
  tidy();
  return events;
}

export function openLog() {
  const copy = log.cloneNode(true);
  copy.removeAttribute("id");
  openDialog(_("Moves"), copy, closeButton());
}
