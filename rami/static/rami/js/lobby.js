// Forms that open a game or take a seat are sent once, however often they are tapped.
import { randomId } from "./shared/dom.js";

// Long enough for a double tap, and short enough to try again when the network has dropped the first.
const PAUSE_MS = 3000;

for (const form of document.querySelectorAll("form[data-once]")) {
  let sentAt = -PAUSE_MS;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < PAUSE_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
  // A page that the Back button brings back can open another game.
  addEventListener("pageshow", () => {
    sentAt = -PAUSE_MS;
    if (form.elements.ticket) form.elements.ticket.value = randomId();
  });
}
