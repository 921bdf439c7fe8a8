// One round entered on two phones, one of which had no server at the time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { entries, errors, table, typed } from "./table.js";

const { enqueue } = await import("../../rami/static/rami/js/match/queue.js");
const { remember, savedMatch } = await import("../../rami/static/rami/js/match/store.js");
const { send } = await import("../../rami/static/rami/js/match/sync.js");
const { blankPlayer } = await import("../../rami/static/rami/js/match/tally.js");

const [X, Y, Z] = [30, 40, 50].map((score) => [score, 5, 5]);
const kings = (count) => ({ ...typed(X), 0: { ...blankPlayer(), table: Array(count).fill("K"), emptyHand: true } });
const otherAdds = (match, scores) => match.other("POST", "rounds/", { entries: entries(scores) });

async function ends(match, ...rounds) {
  await send();
  assert.deepEqual([errors(), await match.saved()], [[], rounds]);
}

for (const [how, players] of Object.entries({ typed: typed(X), "as cards": kings(3) })) {
  test(`removing one's own copy, ${how}, leaves the other phone's`, async () => {
    const match = await table();
    match.add(null, players);
    match.remove(1);
    await otherAdds(match, X);
    await ends(match, X);
  });

  test(`correcting one's own copy, ${how}, corrects the other phone's`, async () => {
    const match = await table();
    match.add(null, players);
    match.correct(1, Y);
    await otherAdds(match, X);
    await ends(match, Y);
  });
}

test("a round is not doubled when an unsent one before it was removed", async () => {
  const match = await table();
  match.add(X);
  match.add(Y);
  match.remove(1);
  match.add(Z);
  await otherAdds(match, Y);
  await ends(match, Y, Z);
});

test("a round is not doubled when the other phone removed one before it", async () => {
  const match = await table(X, X);
  match.add(Y);
  match.add(Z);
  await match.otherRemoves(2);
  await otherAdds(match, Y);
  await ends(match, X, Y, Z);
});

test("a round goes to a server that was restored to an earlier state", async () => {
  const match = await table(X);
  const known = savedMatch(match.id);
  const rounds = [...known.rounds, { ...known.rounds[0], id: crypto.randomUUID(), number: 2 }];
  remember(`match:${match.id}`, { match: { ...known, version: 99, rounds, round_count: 2 }, heardAt: Date.now() });
  match.add(Y);
  await ends(match, X, Y);
});

test("a second deck frees the round that was refused for want of it", async () => {
  const match = await table();
  match.add(null, kings(5));
  await send();
  assert.deepEqual(errors(), ["too_many_copies"]);
  enqueue({ type: "decks", match: match.id, decks: 2 });
  await ends(match, Z);
});
