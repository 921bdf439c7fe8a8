// The scoring cases, against the keypad's arithmetic. The server only reads the notation and places unmarked aces.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { api, STANDARD } from "./server.js";

const { cardTooMany, toEntries, toPlayers, toRequest } = await import("../../rami/static/rami/js/match/tally.js");
const { shortNames } = await import("../../rami/static/rami/js/match/short-names.js");

const { cases } = JSON.parse(readFileSync(new URL("../cases/scoring.json", import.meta.url)));
const presets = Object.fromEntries((await api("GET", "rulesets/")).results.map(({ name, rules }) => [name, rules]));

function rulesOf({ rules = {} }) {
  const { preset, ...options } = typeof rules === "string" ? { preset: rules } : rules;
  return { ...(presets[preset] ?? STANDARD), ...options };
}

for (const { name, request, scores } of cases.filter((each) => each.scores)) {
  test(name, async () => {
    const rules = rulesOf(request);
    const read = (await api("POST", "score/", request)).entries.map((entry, seat) => ({ ...entry, seat }));
    const players = toPlayers(read, rules);
    assert.deepEqual(
      toEntries(players, rules).map(({ score }) => score),
      scores,
    );
    assert.equal(cardTooMany(players, rules), undefined);
    // Touching a table sends its cards one by one, as the keypad shows them.
    for (const player of Object.values(players)) player.melds = undefined;
    const again = await api("POST", "score/", { rules, entries: toEntries(players, rules).map(toRequest) });
    assert.deepEqual(
      again.entries.map(({ score }) => score),
      scores,
    );
  });
}

test("names that start alike are told apart in a narrow column", () => {
  const names = ["Marie-Christine", "Marie-Claire", "Christophe", "Christiane", "Anne", "Annette", "Bartholomew"];
  assert.deepEqual(shortNames(names, 8), [
    "M.Christine",
    "M.Claire",
    "C…ophe",
    "C…iane",
    "Anne",
    "Annette",
    "Bartholomew",
  ]);
  assert.deepEqual(shortNames(names, 17), names);
});
