import { _ } from "./i18n.js";

/** "Round 3", and where that stands in a match with a fixed number of rounds. */
export function roundOf(number, { rounds }) {
  if (!rounds) return _("Round %(number)s", { number });
  return number > rounds
    ? _("Round %(number)s (tie-break)", { number })
    : _("Round %(number)s of %(rounds)s", { number, rounds });
}
