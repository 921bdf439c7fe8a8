// What every page gets: `data-confirm` on a submit button, `data-copy` beside a field, and local dates.
import { confirmed } from "./shared/dialog.js";

for (const button of document.querySelectorAll("button[data-confirm]")) {
  button.addEventListener("click", async (event) => {
    event.preventDefault();
    if (await confirmed(button.dataset.confirm, button.textContent)) button.form.requestSubmit(button);
  });
}

for (const button of document.querySelectorAll("button[data-copy]")) {
  button.addEventListener("click", () => {
    button.previousElementSibling.select();
    // The newer clipboard API is missing over plain HTTP.
    if (document.execCommand("copy")) button.textContent = button.dataset.copy;
  });
}

for (const time of document.querySelectorAll("time[datetime]")) {
  // Exactly noon UTC stands for a bare date, which is the same day everywhere.
  const timeZone = time.dateTime.endsWith("T12:00:00+00:00") ? "UTC" : undefined;
  const format = { dateStyle: "medium", timeZone };
  time.textContent = new Date(time.dateTime).toLocaleDateString(document.documentElement.lang, format);
}
