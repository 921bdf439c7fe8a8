// The queue against a real server, with another phone writing beside it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { api, phone, STANDARD, upload } from "./server.js";
import { seeded } from "./setup.js";
import { entries, errors, handleOn, NAMES, scoresOf, table, typed } from "./table.js";

const { unsentAsExport } = await import("../../rami/static/rami/js/match/export-file.js");
const { enqueue, matchOf, queue } = await import("../../rami/static/rami/js/match/queue.js");
const { decidingRound } = await import("../../rami/static/rami/js/match/rules.js");
const { keepMatch, recall } = await import("../../rami/static/rami/js/match/store.js");
const { send } = await import("../../rami/static/rami/js/match/sync.js");
const { blankPlayer, fingerprint } = await import("../../rami/static/rami/js/match/tally.js");
const { upgradeStorage } = await import("../../rami/static/rami/js/match/upgrade.js");

function start(more) {
  const match = crypto.randomUUID();
  const club = null;
  enqueue({
    type: "start",
    match,
    names: NAMES,
    players: NAMES,
    club,
    rules: STANDARD,
    dealer: 0,
    playedAt: "2026-08-01T19:30:00Z",
    ...more,
  });
  return handleOn(match);
}

for (const number of [2, 3]) {
  test(`a correction of round ${number}, which another phone has removed, changes nothing`, async () => {
    const match = await table([1, 1, 1], [2, 2, 2], [3, 3, 3]);
    const left = scoresOf(await match.otherRemoves(number));
    match.correct(number, [9, 9, 9]);
    await send();
    assert.deepEqual([errors(), await match.saved()], [["round_removed"], left]);
  });
}

test("a correction finds its round under another number", async () => {
  const match = await table([1, 1, 1], [2, 2, 2], [3, 3, 3]);
  match.correct(2, [9, 9, 9]);
  await match.otherRemoves(1);
  await send();
  assert.deepEqual(
    [errors(), await match.saved()],
    [
      [],
      [
        [9, 9, 9],
        [3, 3, 3],
      ],
    ],
  );
});

for (const change of ["correct", "remove"]) {
  test(`a round that another phone has changed is left alone by ${change}`, async () => {
    const match = await table([1, 1, 1]);
    match[change](1, [9, 9, 9]);
    await match.other("PUT", "rounds/1/", { entries: entries([5, 5, 5]) });
    await send();
    assert.deepEqual([errors(), await match.saved()], [["round_changed"], [[5, 5, 5]]]);
  });
}

test("a round refused because the match was over goes once it is reopened", async () => {
  const match = await table([1, 2, 3]);
  match.add([4, 5, 6]);
  await match.other("POST", "finish/");
  await send({ recheck: true });
  assert.deepEqual(errors(), ["match_finished"]);
  keepMatch(await match.other("POST", "reopen/"));
  await send();
  assert.deepEqual(
    [errors(), await match.saved()],
    [
      [],
      [
        [1, 2, 3],
        [4, 5, 6],
      ],
    ],
  );
});

for (const fate of ["arrives", "unanswered", "lost"]) {
  test(`a round removed while its request is in flight stays removed: ${fate}`, async () => {
    const match = await table([1, 2, 3]);
    match.add([4, 5, 6]);
    phone.fate = () => {
      phone.fate = () => "arrives";
      match.remove(2);
      return fate;
    };
    await send();
    assert.deepEqual(scoresOf(matchOf(match.id)), [[1, 2, 3]]);
    await send();
    assert.deepEqual([errors(), await match.saved()], [[], [[1, 2, 3]]]);
  });
}

test("an unsent round that was removed raises no conflict, and one that was corrected is compared as corrected", async () => {
  const [removed, corrected] = [await table(), await table()];
  for (const match of [removed, corrected]) match.add([1, 1, 1]);
  removed.remove(1);
  corrected.correct(1, [7, 8, 9]);
  for (const match of [removed, corrected]) await match.other("POST", "rounds/", { entries: entries([7, 8, 9]) });
  await send();
  assert.deepEqual([errors(), await removed.saved(), await corrected.saved()], [[], [[7, 8, 9]], [[7, 8, 9]]]);
});

test("a latecomer sat out the unsent rounds from before they joined", async () => {
  const match = await table();
  match.add([1, 2, 3]);
  match.correct(1, [4, 5, 6]);
  await match.other("POST", "seats/", { player: "David" });
  await send();
  const [round] = (await match.other("GET")).rounds;
  assert.deepEqual([errors(), round.entries.map(({ score, sat_out }) => sat_out || score)], [[], [4, 5, 6, true]]);
});

test("cards on one phone and the same scores typed on another are one round, and other scores are a conflict", async () => {
  const cards = { ...typed([0, 5, 5]), 0: { ...blankPlayer(), table: ["K", "K", "K"], hand: ["4"] } };
  for (const [typedThere, expected] of [
    [26, []],
    [27, ["round_exists"]],
  ]) {
    const match = await table();
    match.add(null, cards);
    await match.other("POST", "rounds/", { entries: entries([typedThere, 5, 5]) });
    await send();
    assert.deepEqual([errors(), await match.saved()], [expected, [[typedThere, 5, 5]]]);
  }
});

test("a lapsed session loses nothing, and one match's refusal does not hold up another", async () => {
  const [deleted, match] = [await table(), await table()];
  deleted.add([1, 1, 1]);
  match.add([1, 2, 3]);
  await deleted.other("DELETE");
  phone.loggedIn = false;
  await send({ recheck: true });
  assert.deepEqual(errors(), ["not_authenticated", "not_authenticated"]);
  phone.loggedIn = true;
  await send({ recheck: true });
  assert.deepEqual([errors(), await match.saved()], [["not_found"], [[1, 2, 3]]]);
});

test("a regular who has been removed since is added again by name", async () => {
  const gone = await api("POST", "players/", { name: "Zoé" });
  const match = start({ names: ["Anne", "Zoé"], players: ["Anne", gone.id] });
  await api("DELETE", `players/${gone.id}/`);
  await send();
  assert.deepEqual(
    (await match.other("GET")).seats.map(({ name }) => name),
    ["Anne", "Zoé"],
  );
});

const told = (match) => ({
  date: Date.parse(match.played_at),
  totals: match.seats.map(({ total }) => total),
  rounds: match.rounds.map(({ number, dealer, entries }) => [
    number,
    dealer,
    entries.map(({ score, total }) => [score, total]),
  ]),
  result: [match.status, match.ended, match.winner, match.dealer],
});

test("whatever the network does, the server ends with the match that the phone showed", async () => {
  const endings = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const { random, pick } = seeded(seed);
    const match = start({ dealer: random(3), rules: { ...STANDARD, target: 200 } });
    const scores = () => NAMES.map(() => pick([-20, 0, 50, 50, 100]));
    phone.fate = () => pick(["arrives", "arrives", "unanswered", "lost"]);
    for (let step = 0; step < 10; step++) {
      const { ended, round_count: count } = matchOf(match.id);
      const kind = pick(["add", "add", "add", "correct", "remove"]);
      if (kind === "add" && !ended) match.add(scores());
      if (kind !== "add" && count) match[kind](1 + random(count), scores());
      if (!random(3)) await send();
    }
    if (!matchOf(match.id).ended && random(2)) enqueue({ type: "finish", match: match.id });
    const shown = told(matchOf(match.id));
    for (let pass = 0; queue().length && pass < 100; pass++) await send();
    assert.deepEqual([queue(), told(await match.other("GET"))], [[], shown], `seed ${seed}`);
    endings.add(shown.result[1]);
  }
  assert.deepEqual(endings, new Set([null, "early", "target"]));
});

test("the match was decided in the round since which its winner has stood alone at the target", async () => {
  const match = await table([200, 0, 0], [200, 0, 0], [10, 0, 0]);
  assert.equal(decidingRound(await match.other("PUT", "rounds/2/", { entries: entries([300, 0, 0]) })), 2);
  await match.other("PUT", "rounds/2/", { entries: entries([300, 505, 0]) });
  assert.equal(decidingRound(await match.other("GET")), 3);
});

test("the file of what is unsent imports whole, and the match then does not arrive a second time", async () => {
  const [begun, match] = [await table([11, 12, 13]), start()];
  begun.add([21, 22, 23]);
  match.add(null, {
    0: { ...blankPlayer(), table: ["A=low", "2", "3"], emptyHand: true },
    1: { ...blankPlayer(), satOut: true },
    2: typed([-7])[0],
  });
  const { matches, created } = await upload(JSON.stringify(unsentAsExport()));
  assert.deepEqual(
    [created, matches.map(({ totals }) => Object.values(totals))],
    [
      2,
      [
        [6, 0, -7],
        [32, 34, 36],
      ],
    ],
  );
  assert.equal(matches[0].played_at, "2026-08-01T19:30:00Z");
  await send();
  assert.deepEqual(errors(), ["id_taken", undefined]);
});

test("what release 0.1.0 stored is still sent, and its drafts still open", async () => {
  const match = await api("POST", "matches/", { players: NAMES });
  const player = (more) => ({
    table: [],
    hand: [],
    history: [],
    typed: null,
    emptyHand: false,
    wentOut: false,
    satOut: false,
    ...more,
  });
  const players = {
    0: player({ table: ["9", "9", "9"], history: ["table"], emptyHand: true, wentOut: true }),
    1: player({ typed: "-15" }),
    2: player({ satOut: true }),
  };
  const rounds = [1, 2].map((number) => ({ id: crypto.randomUUID(), number, players, seat: 2, zone: "table" }));
  // The first had got through, unanswered.
  const sent = [
    { player: "Anne", melded: "9; 9; 9", hand: "" },
    { player: "Bruno", score: -15 },
    { player: "Chloé", sat_out: true },
  ];
  const [saved] = (await api("POST", `matches/${match.id}/rounds/`, { id: rounds[0].id, entries: sent })).rounds;
  const original = '[[0,[["9"],["9"],["9"]],[],false],[1,-15,null,false],[2,0,null,true]]';
  localStorage.setItem(`rami:1:${match.id}:outbox`, JSON.stringify(rounds));
  localStorage.setItem(`rami:1:${match.id}:draft:${saved.id}`, JSON.stringify({ ...rounds[0], original }));
  upgradeStorage();
  upgradeStorage();
  assert.equal(queue().length, 2);
  await send();
  assert.deepEqual(
    [errors(), await handleOn(match.id).saved()],
    [
      [],
      [
        [27, -15, 0],
        [27, -15, 0],
      ],
    ],
  );
  const draft = recall(`draft:${match.id}:${saved.id}`);
  assert.deepEqual([draft.players, draft.original], [players, fingerprint(saved.entries)]);
});
