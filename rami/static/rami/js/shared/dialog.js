// The modal dialog. Its contents take turns in it, and a confirmation comes up over them.
import { button, element } from "./dom.js";
import { _ } from "./i18n.js";

function modal(id) {
  const dialog = element("dialog", { id, "aria-labelledby": `${id}-title` });
  let dismissed;
  // This event comes late, perhaps when the next content is already up.
  dialog.addEventListener("close", () => dialog.open || dismissed?.());

  function open(title, content, ...buttons) {
    dismissed?.();
    const heading = element("h2", { id: `${id}-title`, tabindex: -1 }, title);
    // Focusable, so that the keyboard can scroll it.
    const body =
      content && element("div", { class: "stack", tabindex: 0, role: "group", "aria-labelledby": heading.id }, content);
    dialog.replaceChildren(heading, body ?? "", element("div", { class: "actions" }, buttons));
    if (!dialog.isConnected) document.querySelector("main").append(dialog);
    if (!dialog.open) dialog.showModal();
    heading.focus();
    return new Promise((resolve) => {
      dismissed = resolve;
    });
  }

  return { open, close: () => dialog.close() };
}

const main = modal("dialog");
const confirmation = modal("confirm");
// The browser's Back leaves the screen that the question was about.
addEventListener("popstate", confirmation.close);

/** `openDialog(title, content, ...buttons)` resolves once it is closed, or other content takes its place. */
export const openDialog = main.open;

export const closeDialog = main.close;

export const closeButton = (label = _("Close"), attributes = {}) => button(label, closeDialog, attributes);

/** Ask before something that cannot be undone. Resolves to whether the person agreed. */
export async function confirmed(question, verb) {
  let agreed = false;
  const agree = () => {
    agreed = true;
    confirmation.close();
  };
  const cancel = button(_("Cancel"), confirmation.close);
  await confirmation.open(question, null, cancel, button(verb, agree, { class: "danger", value: "yes" }));
  return agreed;
}
