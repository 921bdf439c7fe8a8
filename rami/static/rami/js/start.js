// The form that starts a match: a regular is one tap, and there is always one spare line for a name.
import { byId } from "./shared/dom.js";

const form = byId("start");
const fields = [...form.querySelectorAll("[name=player]")];
const regulars = [...form.querySelectorAll("[data-regular]")];
const fieldOf = (name) => fields.find((field) => field.value.trim().toLowerCase() === name.toLowerCase());

function update() {
  const filled = fields.findLastIndex((field) => field.value.trim() || field === document.activeElement) + 1;
  fields.forEach((field, index) => {
    field.hidden = index > Math.max(filled, 1);
  });
  for (const regular of regulars) regular.setAttribute("aria-pressed", Boolean(fieldOf(regular.dataset.regular)));
}

for (const regular of regulars) {
  regular.addEventListener("click", () => {
    const seated = fieldOf(regular.dataset.regular);
    const names = fields.filter((field) => field !== seated && field.value.trim()).map((field) => field.value);
    if (!seated) names.push(regular.dataset.regular);
    fields.forEach((field, index) => {
      field.value = names[index] ?? "";
    });
    update();
  });
}

fields.forEach((field, index) => {
  field.addEventListener("input", update);
  field.addEventListener("keydown", (event) => {
    // Enter after a name means "next name"; on an empty line it starts the match.
    if (event.key !== "Enter" || !field.value.trim() || !fields[index + 1]) return;
    event.preventDefault();
    fields[index + 1].focus();
  });
});

// The summary describes the club's last rules, so it is hidden once a rule is changed.
form.addEventListener("change", (event) => {
  if (!fields.includes(event.target)) byId("rules-summary").hidden = true;
});

addEventListener("pageshow", update);
