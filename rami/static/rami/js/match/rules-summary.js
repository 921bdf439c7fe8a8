// The line that sums up a new match's house rules while they are folded away.
import { byId } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { redraw } from "../shared/redraw.js";
import { sideName } from "./sides.js";
import { namesIn, ruleIn, teamsIn } from "./starting.js";

/** How the rules in the form depart from the standard game. */
function houseRules(form) {
  const standard = Object.entries(JSON.parse(byId("rules-summary").dataset.standard));
  const changed = standard
    .map(([option, value]) => [form.elements[option], value])
    .filter(([field, value]) => (ruleIn(field) ?? value) !== value);
  return changed.map(([{ labels, type, selectedOptions, value }]) => {
    const subject = labels[0].textContent.trim();
    return type === "checkbox"
      ? subject
      : _("%(subject)s: %(message)s", { subject, message: selectedOptions?.[0].text ?? value });
  });
}

/** Who plays with whom, once the names typed can sit as chosen. */
function sides(form) {
  const names = namesIn(form);
  const named = teamsIn(form)?.map((team) => sideName(team.map((seat) => names[seat])));
  return named?.reduce((one, other) => _("%(one)s against %(other)s", { one, other }));
}

export function sumUpRules(form) {
  const hint = byId("id_partners_helptext");
  const usualHint = hint?.textContent;
  const update = () => {
    const partners = form.elements.partners?.value && form.elements.partners.selectedOptions[0].text;
    if (hint) redraw(hint, sides(form) ?? usualHint);
    byId("rules-summary").hidden = false;
    redraw(byId("rules-summary"), "· ", [partners, ...houseRules(form)].filter(Boolean).join(" · ") || _("standard"));
  };
  for (const type of ["input", "change"]) form.addEventListener(type, update);
  addEventListener("pageshow", update);
  update();
}
