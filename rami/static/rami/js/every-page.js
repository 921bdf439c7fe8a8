// What every page gets: forms that are safe to send, scoring with no server, `data-copy` beside a field, and local dates.
import { keepReady } from "./match/site.js";
import { handleForms } from "./shared/forms.js";
import { keepWhatIsTyped } from "./shared/typed.js";

handleForms();
keepWhatIsTyped();
keepReady();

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
