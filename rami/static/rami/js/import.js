// Sends the form without leaving the page, so that the chosen files stay chosen from preview to import.
import { addPlayers, Corrections, keepingPlace } from "./import-preview.js";
import { byId } from "./shared/dom.js";
import { outlastSecondTap, refreshToken } from "./shared/forms.js";

const LOGGED_OUT = 401;
const OTHER_ACCOUNT = 409;
// A date field reports a change at each digit typed.
const TYPING_PAUSE_MS = 700;

const form = byId("import");
// Copies, so that what is imported is what was previewed, even if a file is saved again meanwhile.
let copies = null;
let corrections = new Corrections();
let latest = 0;
let inFlight = null;
let typing;

const confirmButton = () => form.querySelector("[name=confirm]");

function say(text, failed = false) {
  Object.assign(byId("progress"), { textContent: text, hidden: !text }).classList.toggle("error", failed);
}

async function post(confirming) {
  await refreshToken(form);
  const body = new FormData(form);
  for (const name of ["file", "pasted"]) body.delete(name);
  for (const file of await copies) body.append("file", file);
  if (confirming) body.set("confirm", "yes");
  // Pasted text leaves the server no encoding to guess.
  if (!byId("file").files.length) body.set("encoding", "utf-8");
  corrections.addTo(body);
  const headers = { "X-Requested-With": "fetch", "Accept-Language": document.documentElement.lang };
  return fetch(location.href, { method: "POST", body, redirect: "manual", headers });
}

/** The preview on the screen no longer shows what would be imported. */
function outdate() {
  clearTimeout(typing);
  if (confirmButton()) confirmButton().disabled = true;
  return ++latest;
}

async function send({ submitter, control } = {}) {
  const confirming = Boolean(submitter) && submitter === confirmButton();
  const turn = outdate();
  say(form.dataset.busy);
  byId("log-in").hidden = true;
  try {
    // One at a time: a newcomer's first preview makes their account, and two at once would make two.
    await inFlight?.catch(() => {});
    if (turn !== latest) return;
    inFlight = post(confirming);
    const [reply] = await Promise.all([inFlight, (submitter || control?.type === "button") && outlastSecondTap()]);
    // If fetch followed the redirect, it would use up the one-time message that says what was imported.
    if (reply.type === "opaqueredirect") {
      corrections.remember();
      return location.assign(form.dataset.done);
    }
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (turn !== latest) return;
    if (reply.status === OTHER_ACCOUNT && form.elements.form_account) {
      // The preview was of another account's history, so show it again before importing.
      form.elements.form_account.remove();
      return send();
    }
    byId("log-in").hidden = reply.status !== LOGGED_OUT;
    const outcome = page.getElementById("outcome");
    if (!outcome) throw new Error(page.querySelector("main .felt p:last-child")?.textContent);
    if (corrections.recall(outcome)) return send();
    show(outcome, control);
  } catch (error) {
    say((error.name === "Error" && error.message) || form.dataset.failed, true);
    if (confirming) confirmButton().disabled = false;
    // The way to try again.
    byId("preview").hidden = false;
    if (!confirming || !byId("log-in").hidden) byId("preview").scrollIntoView({ block: "center" });
  }
}

function show(outcome, control) {
  say("");
  byId("preview").hidden = true;
  outcome.querySelector("[data-reset]")?.toggleAttribute("hidden", corrections.isEmpty);
  outcome.querySelector("#recalled")?.toggleAttribute("hidden", !corrections.recalled);
  addPlayers(outcome);
  const replace = () => byId("outcome").replaceWith(outcome);
  if (control) return keepingPlace(control, replace);
  replace();
  outcome.focus({ preventScroll: true });
  outcome.scrollIntoView();
}

/** Start again from these files. The corrections that suited the last ones could misread them. */
function choose(files) {
  outdate();
  say("");
  byId("outcome").replaceChildren(...byId("outcome").querySelectorAll("[type=hidden]"));
  byId("preview").hidden = false;
  corrections = new Corrections();
  copies = null;
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > Number(form.dataset.mostBytes)) say(form.dataset.tooBig, true);
  else if (files.length)
    copies = Promise.all(files.map(async (file) => new File([await file.arrayBuffer()], file.name)));
}

function chosenFiles() {
  const text = byId("pasted").value;
  return byId("file").files.length || !text.trim() ? [...byId("file").files] : [new File([text], form.dataset.pasted)];
}

function correct(control) {
  if (!control.checkValidity()) return;
  corrections.take(control);
  outdate();
  // Someone naming the columns goes from field to field, and must not have them redrawn on the way.
  if (control.type === "text" && [...form.querySelectorAll("[type=text]")].some((field) => !field.value)) return;
  typing = setTimeout(() => send({ control }), control.type === "date" ? TYPING_PAUSE_MS : 0);
}

byId("file").addEventListener("change", () => {
  choose(chosenFiles());
  if (copies) send();
});

byId("pasted").addEventListener("input", ({ inputType }) => {
  byId("file").value = "";
  choose(chosenFiles());
  if (copies && inputType === "insertFromPaste") send();
});

form.addEventListener("change", ({ target }) => target.dataset.option && correct(target));

form.addEventListener("click", ({ target }) => {
  if (target.matches("button[data-option]")) correct(target);
  if (!target.matches("[data-reset]")) return;
  corrections.forget();
  send();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = document.activeElement.matches("input[data-option]") ? document.activeElement : null;
  if (!copies) choose(chosenFiles());
  if (copies) send({ submitter: event.submitter, control: event.submitter === confirmButton() ? null : typed });
  else if (byId("progress").hidden) say(form.dataset.noFile, true);
});
