// The preview of an import: what its controls have been set to, and redrawing it under a finger.
import { byId } from "./shared/dom.js";
import { storage } from "./shared/storage.js";

// By a sheet's signature, the options that it was last imported with. The 1 is their format.
const kept = storage("rami.import.1.");
// Those that still hold once rows are added. A footer that was left out, for one, will have moved.
const LASTING = ["layout", "scores", "columns", "titles", "date_order", "ignore_totals", "sheet", "encoding"];
const OTHER_NAME = "\t";

/** Only what the person changed, as the API's options. The server works the rest out again each time. */
export class Corrections {
  #shared = {};
  #perFile = {};
  #signatures = null;
  recalled = false;

  get isEmpty() {
    return [this.#shared, this.#perFile].every((options) => !Object.keys(options).length);
  }

  /** Take up last time's corrections to the sheets of a first preview. Returns whether there were any. */
  recall(outcome) {
    if (this.#signatures) return false;
    const sheets = [...outcome.querySelectorAll("[data-signature]")];
    this.#signatures = sheets.map(({ dataset }) => [dataset.number, dataset.signature]);
    for (const [file, signature] of this.#signatures) {
      if (kept.recall(signature)) this.#perFile[file] = kept.recall(signature);
    }
    this.recalled = Object.keys(this.#perFile).length > 0;
    return this.recalled;
  }

  remember() {
    for (const [file, signature] of this.#signatures ?? []) {
      const { rows = {}, ...others } = this.#perFile[file] ?? {};
      const lasting = Object.entries(others).filter(([option]) => LASTING.includes(option));
      const starts = Object.entries(rows).filter(([, kind]) => kind === "split" || kind === "join");
      if (starts.length) lasting.push(["rows", Object.fromEntries(starts)]);
      kept.remember(signature, lasting.length ? Object.fromEntries(lasting) : null);
    }
  }

  forget() {
    [this.#shared, this.#perFile, this.recalled] = [{}, {}, false];
  }

  take(control) {
    if (control.value === OTHER_NAME) askForName(control);
    const { option, key, file } = control.dataset;
    const value = control.type === "checkbox" ? control.checked : control.value.trim();
    // Another sheet of the workbook has other rows and columns.
    if (file && (option === "sheet" || option === "encoding" || !this.#perFile[file])) this.#perFile[file] = {};
    const options = file ? this.#perFile[file] : this.#shared;
    if (option === "layout") delete options.columns;
    // With no prototype, since a key is a title from the sheet.
    if (key) options[option] ??= Object.create(null);
    const [holder, name] = key ? [options[option], key] : [options, option];
    if (value) holder[name] = value;
    else delete holder[name];
  }

  addTo(body) {
    for (const [name, value] of Object.entries({ ...this.#shared, per_file: this.#perFile })) {
      body.set(name, typeof value === "string" ? value : JSON.stringify(value));
    }
  }
}

function askForName(menu) {
  const name = prompt(byId("people").dataset.other, menu.dataset.key)?.trim().slice(0, 40) || menu.options[0].value;
  menu.add(new Option(name, name, false, true));
}

/** Offer every player in each menu of names. The page lists them once, since a club may have hundreds. */
export function addPlayers(outcome) {
  const players = JSON.parse(outcome.querySelector("#players")?.textContent ?? "[]");
  for (const menu of outcome.querySelectorAll("#people select")) {
    const offered = new Set([...menu.options].map((option) => option.value));
    menu.append(...players.filter((name) => !offered.has(name)).map((name) => new Option(name, name)));
    menu.add(new Option(outcome.querySelector("#people").dataset.other, OTHER_NAME));
  }
}

const alike = ({ dataset }, within) =>
  [...within.querySelectorAll("[data-option]")].filter((each) =>
    ["option", "key", "file"].every((name) => each.dataset[name] === dataset[name]),
  );

/** Redraw with `replace`, leaving panels, scrolling and focus as they were around the control that was used. */
export function keepingPlace(control, replace) {
  const said = () => byId("outcome").querySelector("[role=alert]");
  const before = said()?.textContent;
  const panels = [...byId("outcome").querySelectorAll("details, .grid")].map((each) => ({
    id: each.id,
    state: each.matches("details") ? { open: each.open } : { scrollLeft: each.scrollLeft, scrollTop: each.scrollTop },
  }));
  const anchor = control.closest(".grid, .panel[id]");
  const top = anchor?.getBoundingClientRect().top;
  replace();
  for (const { id, state } of panels) Object.assign(byId(id) ?? {}, state);
  if (control.dataset.option === "from_row") byId(`grid-${control.dataset.file}`).scrollTop = 0;
  const place = byId(anchor?.id);
  if (place) scrollBy(0, place.getBoundingClientRect().top - top);
  const twins = alike(control, place ?? byId("outcome"));
  (twins.findLast((each) => each.tagName === control.tagName) ?? twins[0] ?? byId("outcome")).focus({
    preventScroll: true,
  });
  if (said() && said().textContent !== before) said().scrollIntoView({ block: "center" });
}
