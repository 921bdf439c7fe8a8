// What every page gets: forms that are safe to send, scoring with no server, Copy and Print buttons, and local dates.
import { keepReady } from "./match/site.js";
import { handleForms } from "./shared/forms.js";
import { keepWhatIsTyped } from "./shared/typed.js";

const YEAR_SECONDS = 365 * 24 * 3600;

/** The server draws pages in the zone that this cookie names. One that it drew in another is loaded again. */
function tellTimeZone() {
  const told = () => document.cookie.match(/(?:^|; )rami_zone=([^;]*)/)?.[1] ?? "UTC";
  const before = told();
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
  document.cookie = `rami_zone=${zone}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  if (told() !== before && document.querySelector("time, [type=date]")) location.reload();
}

handleForms();
keepWhatIsTyped();
keepReady();
tellTimeZone();

for (const button of document.querySelectorAll("button[data-copy]")) {
  button.addEventListener("click", () => {
    button.closest(".share").querySelector("[readonly]").select();
    // The newer clipboard API is missing over plain HTTP.
    if (document.execCommand("copy")) button.textContent = button.dataset.copy;
  });
}

for (const button of document.querySelectorAll("button[data-print]")) button.addEventListener("click", () => print());
