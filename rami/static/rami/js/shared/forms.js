// Sends every form: once, after its button's `data-confirm`, and only if the server is there.
// A page's own script keeps a form for itself by cancelling its `submit` event. The form also gets two events from here:
// `server-away`, which can be cancelled to say something else, and `sending`, just before the page is left.
import { confirmed } from "./dialog.js";
import { element, randomId, unfold } from "./dom.js";
import { ignoreSecondTap } from "./double-tap.js";
import { sayServerIsAway, serverAnswers } from "./server.js";

// After this long a form can be sent again, in case the network dropped it. The server knows it by its id.
const PAUSE_MS = 3000;
const SECOND_TAP_MS = 350;

let submissionId = randomId();
let busy = false;
let pause;
let lastClick = {};

const csrfCookie = () => document.cookie.match(/(?:^|; )rami_csrf=([^;]*)/)?.[1];

/** Bring the fields of `{% form_token %}` up to date. Logging in, in any tab, changes the CSRF cookie. */
export async function refreshToken(form) {
  const { csrfmiddlewaretoken: csrf, form_submission: id } = form.elements;
  if (!id) return;
  id.value = submissionId;
  // Any page with a form sets the cookie again.
  if (!csrfCookie()) await fetch("/login/", { method: "HEAD" }).catch(() => {});
  csrf.value = csrfCookie() ?? csrf.value;
}

function agreed(button) {
  if (!button?.dataset.confirm) return true;
  const answer = confirmed(button.dataset.confirm, button.textContent);
  ignoreSecondTap(lastClick);
  return answer;
}

/** A quick server would have the next page up in time for a second tap, which could press a button there. */
export async function outlastSecondTap() {
  if (!lastClick.detail) return; // the keyboard
  ignoreSecondTap(lastClick);
  await new Promise((resolve) => setTimeout(resolve, SECOND_TAP_MS));
}

/** Resolves to whether it was sent. */
async function send(form, button) {
  const announce = (type, cancelable) => form.dispatchEvent(new Event(type, { bubbles: true, cancelable }));
  if (!(await agreed(button))) return false;
  const [answers] = await Promise.all([serverAnswers(), outlastSecondTap()]);
  if (!answers) {
    if (announce("server-away", true)) sayServerIsAway();
    return false;
  }
  await refreshToken(form);
  announce("sending", false);
  // `submit` leaves the button out, and `requestSubmit` is missing before Safari 16.
  const pressed = element("input", { type: "hidden", name: button?.name, value: button?.value });
  form.append(pressed);
  form.submit();
  pressed.remove();
  return true;
}

function release() {
  clearTimeout(pause);
  busy = false;
}

async function onSubmit(event) {
  if (event.defaultPrevented) return;
  event.preventDefault();
  if (busy) return;
  busy = true;
  if (await send(event.target, event.submitter)) pause = setTimeout(release, PAUSE_MS);
  else release();
}

export function handleForms() {
  document.addEventListener("submit", onSubmit);
  // A browser cannot point at a wrong field that is folded away, and the button would seem to do nothing.
  document.addEventListener("invalid", ({ target }) => unfold(target), true);
  document.addEventListener("click", (event) => (lastClick = event), true);
  // A page that the Back button brings back can start another match.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    submissionId = randomId();
    release();
  });
  // If this page is a refused form, Reload and Back now ask for it afresh, instead of offering to post it again.
  history.replaceState(history.state, "");
}
