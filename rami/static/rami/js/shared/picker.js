// A form's `data-name` fields search the club's players as one types, and ask before a near name makes a new player.
import { closeDialog, openDialog } from "./dialog.js";
import { button, byId, element } from "./dom.js";
import { ignoreSecondTap } from "./double-tap.js";
import { outlastSecondTap } from "./forms.js";
import { _ } from "./i18n.js";
import { nameKey, nearNames, search } from "./near-names.js";
import { redraw } from "./redraw.js";

const MOST_OFFERED = 3;

/** The club's players that the server put in the page, as `{id, name, archived}`. */
export const playersInPage = () => JSON.parse(byId("known-players")?.textContent ?? "[]") || [];

export const chip = (name, onclick, attributes) =>
  button(element("span", { class: "clip" }, name), onclick, attributes);

function fill(field, name) {
  field.value = name;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Resolves to the name that the person meant, or to undefined if they close the question. */
async function didYouMean(typed, near) {
  let meant;
  const choose = (name) => () => {
    meant = name;
    closeDialog();
  };
  await openDialog(
    _("Did you mean %(name)s?", { name: near[0] }),
    [
      element("p", {}, _("Nobody in this club is called “%(name)s” yet.", { name: typed })),
      near.map((name, index) => chip(name, choose(name), { class: index ? null : "primary" })),
      chip(_("No, add %(name)s", { name: typed }), choose(typed)),
    ],
    button(_("Cancel"), closeDialog),
  );
  await outlastSecondTap();
  return meant;
}

/** `players()` gives the club's. `picked(field)` is called once a suggestion has filled that field. */
export function pickNames(form, players = playersInPage, picked = () => {}) {
  const fields = [...form.querySelectorAll("[data-name]")];
  const isTyped = (name) => fields.some(({ value }) => nameKey(value) === nameKey(name));
  const suggestions = element("div", { class: "chips suggestions", role: "group", "aria-label": _("Suggestions") });
  const meantAsTyped = new Set();

  // They stay up when the field loses the focus: hiding them then would move whatever is being tapped.
  form.addEventListener("input", ({ target }) => {
    if (!fields.includes(target)) return target === form && suggestions.remove();
    const names = players().flatMap(({ name, archived }) => (archived ? [] : name));
    const found = search(target.value, names).filter((name) => !isTyped(name));
    const pick = (name) => (event) => {
      ignoreSecondTap(event);
      fill(target, name);
      redraw(suggestions);
      picked(target);
    };
    target.closest(".line, .field").append(suggestions);
    redraw(
      suggestions,
      found.slice(0, MOST_OFFERED).map((name) => chip(name, pick(name))),
    );
  });

  async function askFirst(event) {
    const known = players().map(({ name }) => name);
    const field = fields.find(({ value }) => !meantAsTyped.has(value) && nearNames(value, known).length);
    if (!field) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const typed = field.value.trim();
    const meant = await didYouMean(typed, nearNames(typed, known).slice(0, MOST_OFFERED));
    if (!meant) return;
    // That player is on another line already, so the form needs another look.
    if (meant !== typed && isTyped(meant)) return fill(field, "");
    fill(field, meant);
    meantAsTyped.add(meant);
    (event.submitter ?? form.querySelector("button:not([type=button])")).click();
  }

  form.addEventListener("submit", askFirst, true);
}
