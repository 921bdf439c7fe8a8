// The form where one ticks who has come.
import { sumUpRules } from "./match/rules-summary.js";
import { byId } from "./shared/dom.js";
import { once } from "./shared/double-tap.js";
import { _, ngettext } from "./shared/i18n.js";
import { pickNames, playersInPage } from "./shared/picker.js";
import { redraw } from "./shared/redraw.js";

const form = byId("draw");
const boxes = [...form.querySelectorAll("[name=here]")];
const allTicked = () => boxes.every(({ checked }) => checked);

function update() {
  const count = boxes.filter(({ checked }) => checked).length;
  redraw(byId("ticked"), ngettext("%(count)s ticked", "%(count)s ticked", count));
  redraw(byId("tick-all"), allTicked() ? _("Untick all") : _("Tick all"));
  byId("tick-all").hidden = false;
}

function tickAll() {
  const wanted = !allTicked();
  for (const box of boxes) box.checked = wanted;
  update();
}

function tickFound(field) {
  const box = boxes.find(({ labels }) => labels[0].textContent === field.value);
  if (!box) return;
  box.checked = true;
  field.value = "";
  field.focus();
  update();
}

pickNames(form, playersInPage, tickFound);
sumUpRules(form);
if (boxes.length) {
  byId("tick-all").addEventListener("click", once(tickAll));
  form.addEventListener("change", update);
  addEventListener("pageshow", update);
  update();
}
