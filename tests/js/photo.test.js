import assert from "node:assert/strict";
import { test } from "node:test";
import { api, STANDARD } from "./server.js";
import { seeded } from "./setup.js";

const { newDraft, press } = await import("../../rami/static/rami/js/match/draft.js");
const { aceEnd } = await import("../../rami/static/rami/js/match/photo/aces.js");
const { awaitPhoto, cardsFrom, fillPlace, question, settle } = await import(
  "../../rami/static/rami/js/match/photo/lines.js"
);
const { RANKS } = await import("../../rami/static/rami/js/match/rules.js");
const { cardTooMany, toEntries, toRequest } = await import("../../rami/static/rami/js/match/tally.js");

const ANNE = { seat: 0, zone: "table" };
const never = () => false;
const sure = (cards) => cards.split(" ").map((card) => ({ card, sure: true, group: 0 }));
const arrive = (draft, line, photo, found, rules = STANDARD) =>
  fillPlace(draft, line, photo, cardsFrom(found, photo, draft.players, line, rules));
const photograph = (draft, line, photo, found, rules) =>
  arrive(awaitPhoto(draft, line, photo, never), line, photo, found, rules);

test("an ace takes its value from the cards that lie with it, and is never guessed", () => {
  const cases = {
    low: ["AH 2H 3H", "4H 3H 2H AH", "AH JK 3H", "2H AH 3H", "KS KD KC AH 2H 3H"],
    high: ["QH KH AH", "AH KH JK", "KH AH QH JH", "AS AH AD", "AH AS JK", "QH KH AH 2S 3S 4S"],
    null: ["AH", "AH 2H", "AH 2S 3S", "AH JK JK", "AH ? 3H", "QH KH AH 2H 3H", "AS AD AH 2H 3H", "AH 7H 8H"],
  };
  for (const [end, groups] of Object.entries(cases)) {
    for (const group of groups) {
      const codes = group.split(" ").map((code) => (code === "?" ? null : code));
      assert.equal(String(aceEnd(codes, codes.indexOf("AH"))), end, group);
    }
  }
});

test("a lone ace is asked about only where its two values differ", () => {
  const asks = (zone, rules) =>
    photograph(newDraft([0, 1]), { seat: 0, zone }, "p", sure("AH"), rules).players[0].notes[zone][0].unsettled;
  assert.deepEqual(
    [asks("table", STANDARD), asks("hand", STANDARD), asks("table", { ...STANDARD, low_ace: 15 })],
    [true, false, false],
  );
});

test("an ace is asked about again if the cards that gave its value are corrected", () => {
  const corrected = (cards, picked, key) => {
    const draft = { ...photograph(newDraft([0, 1]), ANNE, "p", sure(cards)), picked };
    const after = settle(draft, question(draft, never, STANDARD), key);
    return [after.players[0].table.join(" "), question(after, never, STANDARD)?.needsEnd];
  };
  assert.deepEqual(corrected("AH KH QH", 1, "2"), ["AH 2 QH", true]);
  assert.deepEqual(corrected("AS AD AH", 2, null), ["AS AD", true]);
  assert.deepEqual(corrected("AH 2H 3H 9H", 3, "4"), ["AH=low 2H 3H 4", undefined]);
  assert.deepEqual(corrected("AH 2H 3H", 0, "A=high"), ["AH=high 2H 3H", undefined]);
});

test("a picked card stays picked when a photo's cards arrive", () => {
  const waiting = awaitPhoto(press(newDraft([0, 1]), { key: "card", code: "Q" }), ANNE, "p", never);
  const draft = press(waiting, { key: "card", code: "K" });
  const pickedAfter = (picked) => arrive({ ...draft, picked }, ANNE, "p", sure("5H 6H 7H")).picked;
  assert.deepEqual([null, 0, 1, 2].map(pickedAfter), [null, 0, null, 4]);
});

test("a photo is one step for Undo, at the moment when it was taken", () => {
  const waiting = press(awaitPhoto(newDraft([0, 1]), ANNE, "p", never), { key: "card", code: "K" });
  const tables = (draft) => [
    draft.players[0].table.join(" "),
    ...(draft.past.length ? tables(press(draft, { key: "undo" })) : []),
  ];
  assert.deepEqual(tables(arrive(waiting, ANNE, "p", sure("5H 6H"))), ["5H 6H K", "5H 6H", ""]);
  assert.deepEqual(tables(arrive(waiting, ANNE, "p", [])), ["K", ""]);
});

test("whatever the photos show, once settled the server takes the round and gives the same scores", async () => {
  for (let seed = 0; seed < 30; seed++) {
    const { random, pick } = seeded(seed);
    const anyCard = () => pick([null, "JK", ...RANKS.slice(0, 6).map((rank) => rank + pick(["H", "S"]))]);
    let draft = newDraft([0, 1]);
    for (const [seat, zone] of [0, 1].flatMap((seat) => ["table", "hand"].map((zone) => [seat, zone]))) {
      const found = Array.from({ length: 4 }, () => ({ card: anyCard(), sure: random(3) > 0, group: random(2) }));
      draft = photograph({ ...draft, seat, zone }, { seat, zone }, `${seat}${zone}`, found);
      for (let asked = question(draft, never, STANDARD); asked; asked = question(draft, never, STANDARD)) {
        const kept = asked.needsEnd ? pick(["A=low", "A=high"]) : asked.code;
        // A twin can be kept, but Save would refuse a fifth of its rank.
        const isTooMany = asked.surplus && cardTooMany(draft.players, STANDARD);
        draft = settle(draft, asked, isTooMany ? null : kept === "?" ? pick(RANKS.slice(6)) : kept);
      }
    }
    assert.equal(cardTooMany(draft.players, STANDARD), undefined, `seed ${seed}`);
    const entries = toEntries(draft.players, STANDARD);
    const counted = await api("POST", "score/", { entries: entries.map(toRequest) });
    const scores = (list) => list.map(({ score }) => score);
    assert.deepEqual(scores(counted.entries), scores(entries), `seed ${seed}`);
  }
});
