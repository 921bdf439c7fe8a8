// What was typed in a form comes back after a reload, a change of language, or logging in again.
// It is kept in this tab only, and forgotten on going to any other page.
import { unfold } from "./dom.js";

const KEY = "rami.typed";
const FORMAT = 1;
const NEVER_KEPT = ["password", "file", "hidden", "submit", "button"];

// Fields that hold what was typed on an earlier load. A refused form has those values as its defaults.
const carried = new Set();
let sentForm = null;

const here = () => location.pathname + location.search;
const property = (field) => (["checkbox", "radio"].includes(field.type) ? "checked" : "value");

function defaultOf(field) {
  if (field.options) return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value;
  return property(field) === "checked" ? field.defaultChecked : field.defaultValue;
}

/** The page's fields, each with a key that is the same in both languages. */
function fields() {
  return [...document.forms].flatMap((form) => {
    const all = [...form.querySelectorAll("input[name], select[name], textarea[name]")];
    const kept = all.filter((field) => !NEVER_KEPT.includes(field.type));
    return kept.map((field) => {
      // A list of boxes to tick may gain one between two loads.
      const isBox = property(field) === "checked";
      const place = isBox ? field.value : kept.filter(({ name }) => name === field.name).indexOf(field);
      return { field, key: `${form.getAttribute("action")} ${field.name} ${place}` };
    });
  });
}

/** A list of `{page, key, value, sent}`. */
function read() {
  try {
    const { format, entries } = JSON.parse(sessionStorage.getItem(KEY));
    return format === FORMAT ? entries : [];
  } catch {
    return [];
  }
}

function write(entries) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ format: FORMAT, entries }));
  } catch {
    // Storage is blocked or full. The forms still work.
  }
}

/** The entries of the page that this one will go back to, if this is the login page. Their form did not act. */
function awaitingLogin() {
  const next = new URLSearchParams(location.search).get("next");
  return read().flatMap((entry) => (entry.page === next ? [{ ...entry, sent: false }] : []));
}

/** In a `data-unsaved` form, even the defaults are what the person chose. */
const wasTyped = (field) =>
  carried.has(field) || "unsaved" in field.form.dataset || field[property(field)] !== defaultOf(field);

function save() {
  const typed = fields()
    .filter(({ field }) => wasTyped(field))
    .map(({ field, key }) => ({ page: here(), key, value: field[property(field)], sent: field.form === sentForm }));
  write([...awaitingLogin(), ...typed]);
}

function restore() {
  const entries = read().filter(({ page }) => page === here());
  for (const { field, key } of fields()) {
    const entry = entries.find((each) => each.key === key);
    if (!entry) continue;
    const differs = field[property(field)] !== entry.value;
    // The server has had the last word on a form that was sent.
    if (differs && entry.sent) continue;
    carried.add(field);
    if (!differs) continue;
    field[property(field)] = entry.value;
    unfold(field);
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

export function keepWhatIsTyped() {
  // By then the page's own scripts are listening.
  document.addEventListener("DOMContentLoaded", restore);
  document.addEventListener("sending", (event) => (sentForm = event.target));
  addEventListener("pageshow", () => (sentForm = null));
  addEventListener("pagehide", save);
  // A phone may discard a hidden tab without a `pagehide`.
  document.addEventListener("visibilitychange", () => document.hidden && save());
}
