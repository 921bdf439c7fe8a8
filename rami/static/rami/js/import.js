// Sends the form without leaving the page, so that the chosen file stays chosen from preview to import.
import { byId } from "./shared/dom.js";
import { outlastSecondTap, refreshToken } from "./shared/forms.js";

const LOGGED_OUT = 401;
const OTHER_ACCOUNT = 409;

const form = byId("import");
// A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile.
let copy = null;
let latest = 0;
let inFlight = null;

function say(text, failed = false) {
  Object.assign(byId("progress"), { textContent: text, hidden: !text }).classList.toggle("error", failed);
  if (failed) byId("progress").scrollIntoView({ block: "center" });
}

async function post(confirming) {
  await refreshToken(form);
  const body = new FormData(form);
  if (confirming) body.set("confirm", "yes");
  body.set("file", await copy);
  const headers = { "X-Requested-With": "fetch", "Accept-Language": document.documentElement.lang };
  return fetch(location.href, { method: "POST", body, redirect: "manual", headers });
}

async function send(submitter) {
  const turn = ++latest;
  const confirm = form.querySelector("[name=confirm]");
  if (confirm) confirm.disabled = true;
  say(form.dataset.busy);
  byId("log-in").hidden = true;
  try {
    // One at a time: a newcomer's first preview makes their account, and two at once would make two.
    await inFlight?.catch(() => {});
    if (turn !== latest) return;
    inFlight = post(submitter && submitter === confirm);
    const [reply] = await Promise.all([inFlight, submitter && outlastSecondTap()]);
    // If fetch followed the redirect, it would use up the one-time message that says what was imported.
    if (reply.type === "opaqueredirect") return location.assign(form.dataset.done);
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
    byId("outcome").replaceWith(outcome);
    outcome.focus();
    say("");
  } catch (error) {
    say((error.name === "Error" && error.message) || form.dataset.failed, true);
    if (confirm) confirm.disabled = !submitter;
    // An earlier preview hid this button, which is now the way to try again.
    for (const hiding of ["class", "tabindex", "aria-hidden"]) byId("preview").removeAttribute(hiding);
  }
}

function choose([file]) {
  latest++;
  form.querySelector("[name=confirm]")?.remove();
  copy = null;
  if (file?.size > Number(form.dataset.mostBytes)) return say(form.dataset.tooBig, true);
  if (file) copy = file.arrayBuffer().then((bytes) => new File([bytes], file.name));
  // Reset the options: those that suited the last file could misread this one.
  for (const field of byId("outcome").querySelectorAll("select, [type=text]")) field.value = "";
  for (const box of byId("outcome").querySelectorAll("[type=checkbox]")) box.checked = false;
}

form.addEventListener("change", (event) => {
  if (event.target.type === "file") choose(event.target.files);
  if (copy) send();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!copy) choose(byId("file").files);
  if (copy) send(event.submitter);
});
