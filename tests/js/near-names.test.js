import assert from "node:assert/strict";
import { test } from "node:test";
import { nearNames, search } from "../../rami/static/rami/js/shared/near-names.js";

const CLUB = ["Chloe", "Anne", "Jean-Baptiste", "Marie Dupont", "Léo", "Tom", "Player 1", "Сергей"];

test("a slip finds the name that was meant", () => {
  const slips = { Chloé: "Chloe", Chleo: "Chloe", Ann: "Anne", "jean batiste": "Jean-Baptiste", Marie: "Marie Dupont" };
  for (const [typed, meant] of Object.entries({ ...slips, Leo: "Léo", bapt: "Jean-Baptiste", сергеи: "Сергей" })) {
    assert.deepEqual(nearNames(typed, CLUB), [meant], typed);
  }
});

test("a known name, or one that is plainly new, raises no question", () => {
  for (const typed of [" chloe ", "ANNE", "Léa", "Tim", "Player 2", "Anne 2", "Bruno", "", "?"]) {
    assert.deepEqual(nearNames(typed, CLUB), [], typed);
  }
});

test("a search goes by the start of any word, without accents", () => {
  assert.deepEqual(search("le", CLUB), ["Léo"]);
  assert.deepEqual(search("bap", CLUB), ["Jean-Baptiste"]);
  assert.deepEqual(search("marie d", CLUB), ["Marie Dupont"]);
  assert.deepEqual(search("Cloé", CLUB), ["Chloe"]);
  assert.deepEqual(search(" ", CLUB), []);
});
