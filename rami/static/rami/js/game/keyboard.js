// Tab stops once in each row of cards, and the arrow keys move along it.
import { byId } from "../shared/dom.js";

const rows = ["seats", "pile", "melds", "hand"].map(byId);
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const keysOf = (row) => [...row.querySelectorAll("button")];
let byKeyboard = false;

export function setTabStops() {
  for (const row of rows) {
    const keys = keysOf(row);
    const stop = keys.find((key) => key === document.activeElement) ?? keys.at(row.id === "pile" ? -1 : 0);
    for (const key of keys) key.tabIndex = key === stop ? 0 : -1;
  }
}

/** Call `draw`. If that removes the focused button, move the focus to the hand. */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  draw();
  if (byKeyboard && !focused.isConnected && document.activeElement === document.body) {
    const hand = byId("hand");
    (hand.hidden
      ? byId("commands").lastElementChild
      : (hand.querySelector(".drawn") ?? hand.firstElementChild)
    )?.focus();
  }
  setTabStops();
}

for (const row of rows) {
  row.addEventListener("focusin", setTabStops);
  row.addEventListener("keydown", (event) => {
    const keys = keysOf(row);
    const next = keys.indexOf(event.target) + STEPS[event.key];
    const place = event.key in STEPS ? next % keys.length : { Home: 0, End: -1 }[event.key];
    if (place === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    keys.at(place).focus();
  });
}

for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => {
    byKeyboard = type === "keydown";
  });
}
