// A date field opens on the day that this browser shows for its `data-moment`. The server knows only the day in UTC.
for (const field of document.querySelectorAll("input[data-moment]")) {
  // Exactly noon UTC stands for a bare date, which is the same day everywhere.
  if (field.dataset.moment.endsWith("T12:00:00+00:00")) continue;
  const moment = new Date(field.dataset.moment);
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  const day = parts.map((part) => String(part).padStart(2, "0")).join("-");
  field.defaultValue = day;
  // The server compares the two, to tell whether the person changed the date.
  field.form.elements[`was_${field.name}`].value = day;
}
