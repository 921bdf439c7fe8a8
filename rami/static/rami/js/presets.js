// The house rules' form.

// A preset's button fills in the fields below it.
for (const button of document.querySelectorAll("[data-preset]")) {
  const options = Object.entries(JSON.parse(button.dataset.preset));
  const state = (field) => (field.type === "checkbox" ? "checked" : "value");
  const fields = options.map(([option, value]) => [button.form.elements[option], value ?? ""]);
  const update = () => {
    const chosen = fields.every(([field, value]) => String(field[state(field)]) === String(value));
    button.setAttribute("aria-pressed", chosen);
  };
  button.addEventListener("click", () => {
    for (const [field, value] of fields) field[state(field)] = value;
    button.form.dispatchEvent(new Event("change"));
  });
  for (const type of ["input", "change"]) button.form.addEventListener(type, update);
  // After Back, a browser refills a form without a change event.
  addEventListener("pageshow", update);
  update();
}

// A number of rounds takes the target's place.
for (const rounds of document.querySelectorAll("[name=rounds]")) {
  const update = () => (rounds.form.elements.target.required = !rounds.value);
  for (const type of ["input", "change"]) rounds.form.addEventListener(type, update);
  addEventListener("pageshow", update);
}
