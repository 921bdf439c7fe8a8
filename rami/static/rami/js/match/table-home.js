// The first screen of /table/: the matches on this phone, and the form that starts one.
import { byId, element } from "../shared/dom.js";
import { ignoreSecondTap } from "../shared/double-tap.js";
import { _, figure } from "../shared/i18n.js";
import { redraw } from "../shared/redraw.js";
import { open, tableAddress } from "./navigation.js";
import { allMatches, matchOf, queue, unsentIds } from "./queue.js";
import { refusalOf } from "./refusals.js";
import { bySide } from "./sides.js";
import { startFromForm } from "./starting.js";
import { seatsInOrder } from "./state.js";
import { noServer, notice, saveFileButton, whatIsUnsent } from "./status.js";
import { recall, savedMatch, server } from "./store.js";
import { send } from "./sync.js";

const form = byId("start");

function matchCard(match) {
  const format = { dateStyle: "medium", timeZone: match.day_only ? "UTC" : undefined };
  const day = new Date(match.played_at).toLocaleDateString(document.documentElement.lang, format);
  const playing = match.status === "playing";
  const refusal = refusalOf(match.id);
  const scores = seatsInOrder(bySide(match)).map(({ name, names, total }) => [
    element("dt", { class: names ? null : "clip" }, name),
    element("dd", {}, figure(total)),
  ]);
  return element(
    "a",
    { class: playing ? "felt" : "panel", href: tableAddress(match.id), "data-key": match.id },
    element("h2", { class: "eyebrow" }, [playing ? _("In progress") : _("Finished"), day].join(" · ")),
    element("dl", { class: "scores" }, scores),
    whatIsUnsent(match.id) &&
      element("p", { class: refusal ? "notice error" : "notice" }, refusal?.text ?? whatIsUnsent(match.id)),
    playing &&
      element(
        "span",
        { class: "button primary" },
        _("Continue with round %(number)s", { number: match.round_count + 1 }),
      ),
  );
}

function status() {
  const ids = unsentIds();
  // Rounds left by an earlier release, whose match this phone has not been able to fetch.
  const unlisted = ids.filter((id) => !matchOf(id)).map(refusalOf);
  return [
    !server.connected && noServer(),
    unlisted.map((refusal) => refusal && notice("error", refusal.text, refusal.buttons)),
  ];
}

function wayOut() {
  const ids = unsentIds();
  const inPart =
    ids.some(savedMatch) &&
    _("A match that the server has in part would be imported as a second one: delete the shorter.");
  const toFile = _(
    "What is unsent goes by itself once the server answers. If it never will, save a file and import that.",
  );
  return ids.some(matchOf) && notice("", [toFile, inPart || ""].join(" "), saveFileButton());
}

/** Empty the form, and set it to the rules of the last match. */
export function resetForm() {
  form.reset();
  const rules = queue().findLast(({ type }) => type === "start")?.rules ?? recall("account")?.rules ?? {};
  for (const [option, value] of Object.entries(rules)) {
    const field = form.elements[option];
    if (field) field[field.type === "checkbox" ? "checked" : "value"] = value ?? "";
  }
  redraw(byId("start-error"));
  for (const type of ["input", "change"]) form.dispatchEvent(new Event(type));
}

export function showTableHome() {
  const matches = allMatches();
  redraw(byId("table-status"), status());
  redraw(byId("way-out"), wayOut());
  redraw(byId("in-progress"), matches.filter(({ ended }) => !ended).map(matchCard));
  redraw(byId("finished"), matches.filter(({ ended }) => ended).map(matchCard));
  form.dispatchEvent(new Event("change"));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { id, error } = startFromForm(form);
  redraw(byId("start-error"), error && notice("error", error));
  if (!id) return byId("start-error").scrollIntoView({ block: "nearest" });
  open(id);
  send();
});
form.querySelector("button.primary").addEventListener("click", ignoreSecondTap);
