// A tap can change what is under the finger, so that the second tap of a double tap would do something else.
import { element } from "./dom.js";

export const DOUBLE_TAP_MS = 450;

/** Cover the spot of this click for a moment. Taps elsewhere, and the keyboard, work as usual. */
export function ignoreSecondTap({ clientX, clientY, detail }) {
  if (!detail) return;
  const cover = element("div", { class: "tap-cover" });
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  // A listener makes phones take it for the target, instead of looking for a button nearby.
  cover.addEventListener("click", (event) => event.stopPropagation());
  // Only what is inside a modal dialog can be over it.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(cover);
  // After a tap elsewhere, the next one here is meant.
  const uncover = (event) => {
    if (event?.target === cover) return;
    cover.remove();
    removeEventListener("pointerdown", uncover);
  };
  addEventListener("pointerdown", uncover);
  setTimeout(uncover, DOUBLE_TAP_MS);
}

/** The listener for a key after which something else is under the finger. */
export const once = (act) => (event) => {
  event.stopPropagation();
  act();
  ignoreSecondTap(event);
};
