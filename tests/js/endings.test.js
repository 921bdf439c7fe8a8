// The cases of tests/scoring/test_fixed_rounds.py, on a phone with no server. Then the server gets them, and agrees.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { STANDARD } from "./server.js";
import { errors, handleOn } from "./table.js";

const { enqueue, matchOf } = await import("../../rami/static/rami/js/match/queue.js");
const { cardPoints } = await import("../../rami/static/rami/js/match/rules.js");
const { teamsOf } = await import("../../rami/static/rami/js/match/sides.js");
const { startRematch } = await import("../../rami/static/rami/js/match/starting.js");
const { send } = await import("../../rami/static/rami/js/match/sync.js");

const { cases } = JSON.parse(readFileSync(new URL("../cases/endings.json", import.meta.url)));
const inOrder = (teams) => teams?.map((team) => [...team].sort());

for (const { name, rules, teams, rounds, ended, winners } of cases) {
  test(name, async () => {
    const [match, names] = [crypto.randomUUID(), rounds[0].map((_score, seat) => `Player ${seat}`)];
    const set = { rules: { ...STANDARD, ...rules }, teams: inOrder(teams), dealer: 0 };
    enqueue({ type: "start", match, names, players: names, playedAt: new Date().toISOString(), ...set });
    for (const scores of rounds) handleOn(match).add(scores);
    const rematch = startRematch(matchOf(match), matchOf(match).seats);
    for (const _beforeAndAfterSending of [0, 1]) {
      assert.deepEqual([matchOf(match).ended, matchOf(match).winner], [ended, winners[0] ?? null]);
      assert.deepEqual(teamsOf(matchOf(rematch)), inOrder(teams));
      await send();
      assert.deepEqual(errors(), []);
    }
  });
}

test("a match stored before the high ace was an option counts it 15", () => {
  const { high_ace: _later, ...earlier } = STANDARD;
  assert.equal(cardPoints("A", "hand", earlier), 15);
});
