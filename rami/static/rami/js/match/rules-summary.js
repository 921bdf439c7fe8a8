// The line that sums up a new match's house rules while they are folded away.
import { byId } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { redraw } from "../shared/redraw.js";
import { ruleIn } from "./starting.js";

/** How the rules in the form depart from the standard game. */
function houseRules(form) {
  const standard = Object.entries(JSON.parse(byId("rules-summary").dataset.standard));
  const changed = standard
    .map(([option, value]) => [form.elements[option], value])
    .filter(([field, value]) => ruleIn(field) !== value);
  return changed.map(([{ labels, type, selectedOptions, value }]) => {
    const subject = labels[0].textContent.trim();
    return type === "checkbox"
      ? subject
      : _("%(subject)s: %(message)s", { subject, message: selectedOptions?.[0].text ?? value });
  });
}

export function sumUpRules(form) {
  const update = () => {
    byId("rules-summary").hidden = false;
    redraw(byId("rules-summary"), "· ", houseRules(form).join(" · ") || _("standard"));
  };
  for (const type of ["input", "change"]) form.addEventListener(type, update);
  addEventListener("pageshow", update);
  update();
}
