// The one dialog that results, choices, the log and the menu take turns in.
import { button, byId, element, show } from "../dom.js";
import { say } from "../match/page.js";

const dialog = byId("sheet");
let dismissed;

export const closeSheet = () => dialog.close();

export const closeButton = (label = say("close"), attributes = {}) => button(label, closeSheet, attributes);

/** Resolves once it is closed, or another takes its place. */
export function openSheet(title, content, ...buttons) {
  dismissed?.();
  const heading = element("h2", { id: "sheet-title", tabindex: -1 }, title);
  const body = element(
    "div",
    { class: "stack", tabindex: 0, role: "group", "aria-labelledby": "sheet-title" },
    content,
  );
  show(dialog, heading, body, element("div", { class: "actions" }, buttons));
  if (!dialog.open) dialog.showModal();
  heading.focus();
  return new Promise((resolve) => {
    dismissed = resolve;
  });
}

// The event comes late, perhaps when the next sheet is already up.
dialog.addEventListener("close", () => dialog.open || dismissed?.());
