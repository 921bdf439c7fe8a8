import assert from "node:assert/strict";
import { test } from "node:test";
import { api, STANDARD } from "./server.js";
import { seeded } from "./setup.js";

const { isReady, newDraft, press, reopened } = await import("../../rami/static/rami/js/match/draft.js");
const { RANKS } = await import("../../rami/static/rami/js/match/rules.js");
const { cardTooMany, impossibleScore, score, toEntries, toPlayers, toRequest } = await import(
  "../../rami/static/rami/js/match/tally.js"
);

const CARDS = ["A=low", "A=high", "JK", ...RANKS.slice(1)];

/** Taps in short: "#50" types, "-" is minus, "@1" goes to a seat, "hand" and "table:2" tap a box or its card. */
function tapsOf(word) {
  const [zone, card] = word.split(":");
  if (["table", "hand"].includes(zone)) return [{ key: "box", zone, card: card && Number(card) }];
  if (word[0] === "#") return [...word.slice(1)].map((digit) => ({ key: "digit", digit }));
  if (word[0] === "@") return [{ key: "player", seat: Number(word.slice(1)) }];
  return [CARDS.includes(word) ? { key: "card", code: word } : { key: word === "-" ? "minus" : word }];
}

const after = (taps, draft = newDraft([0, 1, 2])) => taps.split(" ").flatMap(tapsOf).reduce(press, draft);
const correcting = (score) => newDraft([0], toPlayers([{ seat: 0, melded: null, score }], STANDARD));

test("coming back to a score types over it", () => {
  assert.equal(after("mode #50 @1 @0 #55").players[0].typed, "55");
  assert.equal(after("mode #50 next #1 next #2 @0 #55").players[0].typed, "55");
  assert.equal(after("#60", reopened(after("mode #50"))).players[0].typed, "60");
  assert.equal(after("#60", correcting(50)).players[0].typed, "60");
});

test("in a correction, minus turns the sign round, and digits after it are negative", () => {
  const cases = [
    [50, "-", "-50"],
    [-50, "-", "50"],
    [50, "- #60", "-60"],
    [-50, "- #60", "-60"],
    [-50, "#60", "60"],
    [50, "- - #6", "6"],
  ];
  for (const [saved, taps, typed] of cases) assert.equal(after(taps, correcting(saved)).players[0].typed, typed);
});

test("a tap that chooses a box does nothing else, and no tap in a box removes a card", () => {
  const { players, seat } = after("7 8 9 hand K Q table:1 table:1 table:0 table:0");
  assert.deepEqual([seat, players[0].table, players[0].hand], [0, ["7", "8", "9"], ["K", "Q"]]);
  assert.equal(after("7 8 9 hand table:1").picked, null);
  assert.deepEqual(after("7 8 9 table:1 hand remove").players[0].table, ["7", "8", "9"]);
});

test("Undo takes back a removal, and Next", () => {
  assert.deepEqual(after("7 8 9 10 table:1 remove").players[0].table, ["7", "9", "10"]);
  assert.deepEqual(after("7 8 9 10 table:1 remove undo").players[0].table, ["7", "8", "9", "10"]);
  const { seat, zone } = after("7 next 4 next undo");
  assert.deepEqual([seat, zone], [0, "hand"]);
});

function randomTap({ pick, random }, { order, players, seat }) {
  const zone = pick(["table", "hand"]);
  const count = players[seat][zone].length;
  return pick([
    ...Array(4).fill({ key: "card", code: pick(CARDS) }),
    ...Array(2).fill({ key: "digit", digit: String(random(10)) }),
    { key: "player", seat: pick(order) },
    { key: "box", zone, card: count ? random(count) : null },
    ...["next", "next", "next", "minus", "mode", "wentOut", "noCards", "sitOut", "remove"].map((key) => ({ key })),
  ]);
}

test("Undo restores the state before each tap that changed anything, back to the start", () => {
  for (let seed = 0; seed < 100; seed++) {
    const chance = seeded(seed);
    const states = [newDraft([2, 0, 1])];
    for (let count = 0; count < 60; count++) {
      const before = states.at(-1);
      const copy = structuredClone(before);
      const draft = press(before, randomTap(chance, before));
      assert.deepEqual(before, copy);
      // Through JSON, as it is stored between two taps.
      if (draft !== before) states.push(JSON.parse(JSON.stringify(draft)));
    }
    assert.ok(states.length > 20);
    let draft = states.pop();
    for (const earlier of states.reverse()) {
      draft = press(draft, { key: "undo" });
      assert.deepEqual(draft, earlier, `seed ${seed}`);
    }
  }
});

test("after any taps, the scores shown are those that the server counts", async () => {
  const outcomes = { scored: 0, refused: 0 };
  for (let seed = 0; seed < 150; seed++) {
    const chance = seeded(seed);
    const { pick, random } = chance;
    const rules = {
      ...STANDARD,
      card_values: pick(["face", "fives"]),
      low_ace: pick([1, 5, 15]),
      joker_value: random(51),
      going_out_bonus: pick([0, 25]),
      jokers_per_deck: random(4),
    };
    let draft = newDraft([0, 1, 2, 3, 4].slice(0, 2 + random(4)));
    for (let count = 0; count < 40 || !isReady(draft); count++)
      draft = press(draft, random(12) ? randomTap(chance, draft) : { key: "undo" });
    const { players } = draft;
    const entries = toEntries(players, rules);
    const reply = await api("POST", "score/", { rules, entries: entries.map(toRequest) });
    if (cardTooMany(players, rules)) {
      assert.equal(reply.errors[0].code, "too_many_copies", `seed ${seed}`);
      outcomes.refused += 1;
      continue;
    }
    const shown = Object.values(players).map((player, seat) => [score(players, player, rules), entries[seat].went_out]);
    assert.deepEqual(reply.entries?.map(({ score, went_out }) => [score, went_out]) ?? reply, shown, `seed ${seed}`);
    outcomes.scored += 1;
  }
  assert.ok(outcomes.scored > 80 && outcomes.refused > 5, JSON.stringify(outcomes));
});

test("a score is doubted only past the worth of every card", () => {
  const doubted = (score, players, rules) =>
    Boolean(impossibleScore([{ score }, ...Array(players - 1).fill({ score: 0 })], { ...STANDARD, ...rules }));
  assert.deepEqual(
    [426, 427, -426, -427].map((score) => doubted(score, 2)),
    [false, true, false, true],
  );
  assert.deepEqual([doubted(852, 5), doubted(853, 5), doubted(436, 2, { going_out_bonus: 10 })], [false, true, false]);
});
