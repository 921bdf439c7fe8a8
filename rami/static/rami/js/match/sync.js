// Sending the queue, in order. A refusal is stored on its operation, for refusals.js to put before a person.
import { request } from "../shared/api.js";
import { amend, drop, movedUp, queue, refuse, renumber, unsent, unsentIds } from "./queue.js";
import { changed, keepMatch, linkTo, savedMatch, server } from "./store.js";
import { fingerprint, sameScores, toEntries, toRequest } from "./tally.js";

const DONE = { data: {} };
const NO_ACCESS = [401, 403, 404];
let sending = null;

/** Resolves once all is sent that can be. With `recheck`, it also asks whether what was refused would pass now. */
export function send({ recheck = false } = {}) {
  if (sending && recheck) return sending.then(() => send({ recheck }));
  sending ??= sendAll(recheck).finally(() => {
    sending = null;
  });
  return sending;
}

async function sendAll(recheck) {
  for (const id of unsentIds()) {
    const [first] = unsent(id);
    if (first?.error && (await mayPassNow(first, recheck))) amend(first.id, { error: undefined });
  }
  for (let operation = nextToSend(); operation; operation = nextToSend()) {
    const reply = await attempt(operation);
    if (reply.data) drop(operation.id);
    else if (reply.error) refuse(operation, { ...reply.error, status: reply.status, version: versionOf(operation) });
    else if (!reply.again) return;
  }
}

function nextToSend() {
  const heldUp = new Set(queue().flatMap(({ match, error }) => (error ? [match] : [])));
  return queue().find(({ match }) => !heldUp.has(match));
}

const versionOf = ({ match }) => savedMatch(match)?.version;

/** Once the match has changed, by being reopened say, or access to it is back. */
async function mayPassNow(operation, recheck) {
  if (operation.type === "start") return recheck;
  const { data, error, status } = recheck ? await call(operation.match, "GET") : {};
  const accessChanged =
    (data || error) && NO_ACCESS.includes(operation.error.status) && status !== operation.error.status;
  return accessChanged || versionOf(operation) !== operation.error.version;
}

/** Call the API, and keep the match that it answers with. */
export async function ask(method, path, body, options) {
  const askedAt = Date.now();
  const reply = await request(method, path, body, { link: null, ...options });
  if (reply.data?.rounds) keepMatch(reply.data, { askedAt });
  server.connected = Boolean(reply.data || reply.error);
  changed();
  return reply;
}

/** Call a route under a match. If its link was revoked, the session may still do. */
async function call(id, method, path = "", body = undefined) {
  const link = linkTo(id);
  const reply = await ask(method, `matches/${id}/${path}`, body, { link });
  if (!link || reply.status !== 401) return reply;
  const own = await ask(method, `matches/${id}/${path}`, body);
  if (own.data) keepMatch(own.data, { link: null });
  return [401, 404].includes(own.status) ? reply : own;
}

/** Resolves to a reply, or to `{again: true}` if it is worth another try at once. */
async function attempt(operation) {
  if (operation.type === "start") return start(operation);
  // A round is named by its number, which only the match as it is now can give.
  if (!savedMatch(operation.match) || operation.original || operation.after?.length) {
    const current = await call(operation.match, "GET");
    if (!current.data) return current;
  }
  const match = savedMatch(operation.match);
  if (operation.after && movedUp(operation, match).number !== operation.number) {
    amend(operation.id, movedUp(operation, match));
    return { again: true };
  }
  const reply = await SEND[operation.type](operation, match);
  if (reply.data && operation.type === "add") joinTheirs(operation, reply.data);
  if (![400, 409].includes(reply.status)) return reply;
  const current = await call(match.id, "GET");
  if (!current.data) return current;
  return savedMatch(match.id).version !== match.version
    ? { again: true }
    : afterRefusal(operation, current.data, reply);
}

async function start({ id, match, names, players, club, rules, teams, dealer, playedAt, rematchOf }) {
  const body = {
    id: match,
    players,
    club: club ?? undefined,
    rules,
    teams,
    dealer,
    played_at: playedAt,
    rematch_of: rematchOf,
  };
  const reply = await ask("POST", "matches/", body);
  // One of the regulars has been merged or removed since.
  if (reply.error?.code === "unknown_player" && String(players) !== String(names)) {
    amend(id, { players: names });
    return { again: true };
  }
  if (reply.status !== 401 || club) return reply;
  // This phone never had an account. The first request gets it a CSRF cookie.
  await ask("GET", "/api/table/");
  const guest = await ask("POST", "/api/table/guest/", {});
  return guest.data ? ask("POST", "matches/", body) : guest.error ? reply : guest;
}

const conflict = (code) => ({ error: { code }, status: 409 });

/** `required` are the seats that need an entry. Any that joined after the round was entered sat it out. */
function entriesFor(players, match, required) {
  const late = required.filter(({ seat }) => !players[seat]).map(({ seat }) => ({ seat, sat_out: true }));
  const entries = [...toEntries(players, match.rules), ...late];
  return entries.map((entry) => ({ player: match.seats[entry.seat].player, ...toRequest(entry) }));
}

const SEND = {
  add({ round, number, players }, match) {
    // Nor is an entry wanted for someone who sat out and has left since.
    const needed = Object.entries(players).filter(([seat, { satOut }]) => !(satOut && match.seats[seat].left));
    const entries = entriesFor(
      Object.fromEntries(needed),
      match,
      match.seats.filter(({ left }) => !left),
    );
    return call(match.id, "POST", "rounds/", { id: round, number, entries });
  },
  correct({ round: id, players, original }, match) {
    const round = match.rounds.find((each) => each.id === id);
    if (!round) return conflict("round_removed");
    if (fingerprint(round.entries) !== original) {
      return sameScores(round.entries, toEntries(players, match.rules)) ? DONE : conflict("round_changed");
    }
    const body = { entries: entriesFor(players, match, round.entries), version: match.version };
    return call(match.id, "PUT", `rounds/${round.number}/`, body);
  },
  remove({ round: id, original }, match) {
    const round = match.rounds.find((each) => each.id === id);
    if (!round) return DONE;
    if (fingerprint(round.entries) !== original) return conflict("round_changed");
    return call(match.id, "DELETE", `rounds/${round.number}/?version=${match.version}`);
  },
  decks: ({ decks }, match) => call(match.id, "PATCH", "", { rules: { decks } }),
  finish: (_operation, match) => call(match.id, "POST", "finish/", {}),
};

/** Settle the refusals that need nobody's choice. */
function afterRefusal(operation, match, reply) {
  if (reply.error.code === "round_skipped") {
    renumber(match.id);
    return unsent(match.id)[0]?.number === operation.number ? reply : { again: true };
  }
  return reply.error.code === "round_exists" && joinTheirs(operation, match) ? DONE : reply;
}

/** Whether another phone saved this round first, with the same scores. If so, what follows applies to theirs. */
function joinTheirs(operation, match) {
  const theirs = match.rounds[operation.number - 1];
  if (!theirs || match.rounds.some(({ id }) => id === operation.round)) return false;
  if (!sameScores(theirs.entries, toEntries(operation.players, match.rules))) return false;
  const later = unsent(match.id).filter(({ id, round }) => round === operation.round && id !== operation.id);
  if (later.at(-1)?.type === "remove") {
    // The person took back their own copy, not the other phone's.
    for (const { id } of later) drop(id);
    return true;
  }
  for (const { id } of later) amend(id, { round: theirs.id });
  if (later.length) amend(later[0].id, { original: fingerprint(theirs.entries) });
  return true;
}
