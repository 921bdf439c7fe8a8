// The lines of a form that seats players: a regular is one tap, and there is always one spare line for a name.
import { button, byId } from "./dom.js";
import { once } from "./double-tap.js";
import { _ } from "./i18n.js";
import { nameKey } from "./near-names.js";
import { chip, pickNames } from "./picker.js";
import { redraw } from "./redraw.js";

const MOST_REGULARS = 12;

/** `players()` gives the club's. */
export function seatPlayers(form, players) {
  const lines = [...form.querySelectorAll(".line")];
  // Each line's name, then any other field that goes with it.
  const fields = lines.map((line) => [...line.querySelectorAll("input")]);
  const inOrder = fields.flat();
  const isFilled = ({ value }) => value.trim();
  // Past the names that are there already, or the next total would be typed at the end of one.
  const nextAfter = (field) =>
    inOrder.slice(inOrder.indexOf(field) + 1).find((each) => each.name !== "player" || !isFilled(each));
  const lineOf = (name) => fields.find(([field]) => nameKey(field.value) === nameKey(name));
  let showsAll = false;

  function toggle(name) {
    const seated = lineOf(name);
    const kept = fields.filter((line) => line !== seated && line.some(isFilled));
    const values = kept.map((line) => line.map(({ value }) => value));
    if (!seated) values.push([name]);
    fields.forEach((line, index) => {
      for (const [place, field] of line.entries()) field.value = values[index]?.[place] ?? "";
    });
    form.dispatchEvent(new Event("input"));
  }

  function showAll() {
    showsAll = true;
    update();
  }

  function update() {
    const used = fields.findLastIndex((line) => line.some(isFilled) || line.includes(document.activeElement)) + 1;
    lines.forEach((line, index) => {
      line.hidden = index > Math.max(used, 1);
    });
    const regulars = players().filter(({ archived }) => !archived);
    const more = showsAll || regulars.length <= MOST_REGULARS + 1 ? [] : regulars.splice(MOST_REGULARS);
    const chips = regulars.map(({ name }) => {
      const tap = once(() => toggle(name));
      return chip(name, tap, { "data-key": name, "aria-pressed": Boolean(lineOf(name)) });
    });
    const others = _("%(count)s more…", { count: more.length });
    redraw(byId("regulars"), chips, more.length > 0 && button(others, once(showAll), { class: "quiet" }));
  }

  form.addEventListener("keydown", (event) => {
    // Enter after a name means "next"; on an empty line it sends the form.
    const next = inOrder.includes(event.target) && nextAfter(event.target);
    if (event.key !== "Enter" || !next || !isFilled(event.target)) return;
    event.preventDefault();
    next.focus();
  });
  pickNames(form, players, (field) => nextAfter(field)?.focus());
  for (const type of ["input", "change"]) form.addEventListener(type, update);
  addEventListener("pageshow", update);
  update();
}
