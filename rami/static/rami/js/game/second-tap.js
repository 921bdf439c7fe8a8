// A dialog's button or a command gives way to another at once, often Draw. The second tap of a double tap must miss it.
import { DOUBLE_TAP_MS, ignoreSecondTap } from "../shared/double-tap.js";

const SHIFTING = "dialog button, #commands button:not([data-key=sort]), #waiting button[data-key]";
let lastTap;
let shifts;

// Before the button's own handler, which may take it off the page.
function note(event) {
  lastTap = event;
  shifts = event.target.closest(SHIFTING);
}

addEventListener("click", note, true);
// After it, so that the cover goes into whichever dialog is open by then.
addEventListener("click", (event) => shifts && ignoreSecondTap(event));

/** For a dialog that has just come up by itself, perhaps between two taps. */
export function coverLastTap() {
  if (lastTap && performance.now() - lastTap.timeStamp < DOUBLE_TAP_MS) ignoreSecondTap(lastTap);
}
