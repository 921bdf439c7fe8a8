// Filling in the rules page for a match, as the server would. The text itself is in scoring/rules_text.html.
import { byId } from "../shared/dom.js";
import { _, ngettext } from "../shared/i18n.js";
import { redraw } from "../shared/redraw.js";
import { cardPoints, copiesOf, decksFor, handSizeFor } from "./rules.js";

const text = byId("rules-text");
// One `{option, value, topic, sentence}` for each sentence that an option can add.
const sentences = JSON.parse(byId("rule-sentences").textContent);
const standard = JSON.parse(byId("rules-summary").dataset.standard);

/** With no match, the standard game. */
export function showRules(match, players) {
  const rules = { ...standard, ...match?.rules };
  const values = {
    ...rules,
    match: Boolean(match),
    standard: !match,
    title: match ? _("This match's rules") : _("How to play"),
    aim: rules.rounds
      ? ngettext("Most points after %(count)s round", "Most points after %(count)s rounds", rules.rounds)
      : _("First to %(target)s", rules),
    partners: Boolean(match?.teams),
    small_cards: rules.card_values === "face" ? _("Face value") : cardPoints("2", "table", rules),
    decks: decksFor(rules, players),
    jokers: copiesOf("JK", rules, players),
    cards: handSizeFor(rules, players),
  };
  for (const node of text.querySelectorAll("[data-value]")) redraw(node, values[node.dataset.value]);
  for (const node of text.querySelectorAll("[data-if]")) node.hidden = !values[node.dataset.if];
  for (const node of text.querySelectorAll("[data-topic]")) {
    const said = sentences.filter(
      ({ option, value, topic }) => topic === node.dataset.topic && rules[option] === value,
    );
    redraw(node, said.map(({ sentence }) => sentence).join(" "));
  }
}
