// The reason for a refusal, in a bubble that points at what was tapped.
import { byId } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";

const bubble = byId("refusal");
const MARGIN = 10;

export function explain(target, text) {
  const anchor = target?.isConnected ? target : byId(byId("cue").hidden ? "advice" : "prompt");
  // Nothing outside an open dialog can be seen or heard.
  (anchor.closest("dialog") ?? anchor.closest("main")).append(bubble);
  bubble.textContent = text;
  bubble.hidden = false;
  const box = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const centre = box.left + box.width / 2;
  const left = Math.max(MARGIN, Math.min(centre - width / 2, document.documentElement.clientWidth - width - MARGIN));
  // For a command button, go above the hand: just above the button, the bubble would hide the cards in question.
  // Nor may it hide a lesson's words.
  const hasAdvice = byId("advice").textContent !== "" && anchor.closest("#dock") !== null;
  const lifted = hasAdvice || (anchor.closest("#commands") !== null && !byId("hand").hidden);
  const { top } = lifted ? byId(hasAdvice ? "advice" : "hand").getBoundingClientRect() : box;
  const below = top < height + 2 * MARGIN;
  bubble.classList.toggle("below", below);
  bubble.classList.toggle("lifted", lifted);
  bubble.style.setProperty("left", `${left}px`);
  bubble.style.setProperty("top", `${below ? box.bottom + MARGIN : top - height - MARGIN}px`);
  bubble.style.setProperty("--point", `${centre - left}px`);
}

export const tooLate = () => _("Too late: someone was quicker.");

export function forgetRefusal() {
  bubble.hidden = true;
}

for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, forgetRefusal, { passive: true });
