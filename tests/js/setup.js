// The little of a browser that the score-keeper's logic needs. Import it before anything of the product's.
import { webcrypto } from "node:crypto";

const same = (text) => text;
globalThis.django = { gettext: same, pgettext: (_context, text) => text, interpolate: same };
globalThis.crypto ??= webcrypto;
globalThis.document = { cookie: "", documentElement: { lang: "en" } };

const items = {};
globalThis.localStorage = Object.defineProperties(items, {
  getItem: { value: (key) => items[key] ?? null },
  setItem: { value: (key, value) => Object.assign(items, { [key]: value }) },
  removeItem: { value: (key) => delete items[key] },
});

/** A seeded generator: `random(n)` gives a whole number below n, and `pick(list)` an item. */
export function seeded(seed) {
  let state = seed + 1;
  const random = (below) => {
    state = (state * 48271) % 2147483647;
    return Math.floor(state / 7) % below;
  };
  return { random, pick: (list) => list[random(list.length)] };
}

// Node.js has it from version 21.
globalThis.navigator ??= {};
