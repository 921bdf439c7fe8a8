// Sends the form without leaving the page, so that the chosen file stays chosen from preview to import.
import { byId } from "./shared/dom.js";

const form = byId("import");
// A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile.
let copy = null;
let latest = 0;

function say(text, failed = false) {
  Object.assign(byId("progress"), { textContent: text, hidden: !text }).classList.toggle("error", failed);
}

async function send(submitter) {
  const turn = ++latest;
  const confirm = form.querySelector("[name=confirm]");
  const body = new FormData(form);
  if (submitter && submitter === confirm) body.set("confirm", "yes");
  body.set("file", await copy);
  if (confirm) confirm.disabled = true;
  say(form.dataset.busy);
  try {
    const reply = await fetch(location.href, { method: "POST", body, redirect: "manual" });
    // If fetch followed the redirect, it would use up the one-time message that says what was imported.
    if (reply.type === "opaqueredirect") return location.assign(form.dataset.done);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (turn !== latest) return;
    const outcome = page.getElementById("outcome");
    if (!outcome) throw new Error(page.querySelector("main .felt p:last-child")?.textContent);
    byId("outcome").replaceWith(outcome);
    outcome.focus();
    say("");
  } catch (error) {
    say((error.name === "Error" && error.message) || form.dataset.failed, true);
    if (confirm) confirm.disabled = !submitter;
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
