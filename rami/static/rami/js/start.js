// The form that starts a match: a regular is one tap, and there is always one spare line for a name.
import { ruleIn } from "./match/starting.js";
import { byId } from "./shared/dom.js";
import { ignoreSecondTap } from "./shared/double-tap.js";
import { _ } from "./shared/i18n.js";
import { redraw } from "./shared/redraw.js";

const form = byId("start");
const fields = [...form.querySelectorAll("[name=player]")];
const fieldOf = (name) => fields.find((field) => field.value.trim().toLowerCase() === name.toLowerCase());

function update() {
  const filled = fields.findLastIndex((field) => field.value.trim() || field === document.activeElement) + 1;
  fields.forEach((field, index) => {
    field.hidden = index > Math.max(filled, 1);
  });
  for (const regular of byId("regulars").children) {
    regular.setAttribute("aria-pressed", Boolean(fieldOf(regular.dataset.regular)));
  }
  byId("rules-summary").hidden = false;
  redraw(byId("rules-summary"), "· ", houseRules().join(" · ") || _("standard"));
}

/** How the rules in the form depart from the standard game. */
function houseRules() {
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

byId("regulars").addEventListener("click", (event) => {
  const name = event.target.closest("[data-regular]")?.dataset.regular;
  if (!name) return;
  ignoreSecondTap(event);
  const seated = fieldOf(name);
  const names = fields.filter((field) => field !== seated && field.value.trim()).map((field) => field.value);
  if (!seated) names.push(name);
  fields.forEach((field, index) => {
    field.value = names[index] ?? "";
  });
  update();
});

fields.forEach((field, index) => {
  field.addEventListener("keydown", (event) => {
    // Enter after a name means "next name"; on an empty line it starts the match.
    if (event.key !== "Enter" || !field.value.trim() || !fields[index + 1]) return;
    event.preventDefault();
    fields[index + 1].focus();
  });
});

for (const type of ["input", "change"]) form.addEventListener(type, update);
addEventListener("pageshow", update);
update();
