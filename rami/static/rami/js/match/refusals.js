// What the server refused of the queue: saying why, and offering the ways on.
import { confirmed } from "../shared/dialog.js";
import { button, element, randomId } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { chooseBetween } from "./conflict.js";
import { open, tableAddress, where } from "./navigation.js";
import { amend, discard, enqueue, queue, renumber, unsent } from "./queue.js";
import { linkTo, recall, savedMatch } from "./store.js";
import { send } from "./sync.js";
import { fingerprint, toEntries } from "./tally.js";

/** Queue a change and send it. If it clashes with another phone's at once, that comes up without being asked for. */
export async function submit(operation) {
  const id = enqueue(operation);
  await send();
  const refused = queue().find((each) => each.id === id);
  const isLooking = where().matchId === operation.match && !where().place;
  if (refused && isLooking && isConflict(refused)) compare(refused);
}

const theirRound = ({ match, type, round, number }) =>
  type === "add" ? savedMatch(match).rounds[number - 1] : savedMatch(match).rounds.find(({ id }) => id === round);

const isConflict = (operation) =>
  operation.players && ["round_exists", "round_changed"].includes(operation.error?.code) && theirRound(operation);

function retry(operation, changes) {
  amend(operation.id, { ...changes, error: undefined });
  send();
}

function asNextRound(operation) {
  if (operation.type !== "add") amend(operation.id, { type: "add", round: randomId(), original: undefined });
  renumber(operation.match);
  send();
}

function giveUp(operation) {
  discard(operation);
  send();
}

function compare(operation) {
  const [{ seats, rules }, theirs] = [savedMatch(operation.match), theirRound(operation)];
  const overTheirs = { type: "correct", round: theirs.id, original: fingerprint(theirs.entries) };
  chooseBetween(seats, theirs, toEntries(operation.players, rules), [
    [_("Keep theirs"), () => giveUp(operation)],
    [_("Use mine instead"), () => retry(operation, overTheirs)],
    ...(operation.type === "add" ? [[_("Keep both: mine is the next round"), () => asNextRound(operation)]] : []),
  ]);
}

/** Send the matches that were started for one club to whoever is logged in now, or to a new guest. */
function toCurrentAccount({ club }) {
  for (const start of queue().filter((each) => each.type === "start" && each.club === club)) {
    retry(start, { club: null, players: start.names });
  }
}

export const logInLink = (matchId) =>
  element(
    "a",
    { class: "button primary", href: `/login/?next=${encodeURIComponent(tableAddress(matchId))}` },
    _("Log in"),
  );

function discardButton(operation) {
  const question =
    operation.type === "start"
      ? _("Throw away this match? It is only on this phone.")
      : _("Throw away this change? It is only on this phone.");
  const ask = async () => (await confirmed(question, _("Throw away"))) && giveUp(operation);
  return button(_("Throw away"), ask, { class: "danger" });
}

/** Why this match's queue is held up, as `{text, buttons}`, if it is. */
export function refusalOf(matchId) {
  const operation = unsent(matchId).find(({ error }) => error);
  if (!operation) return null;
  const [text, ...buttons] = explain(operation);
  return { text, buttons };
}

function explain(operation) {
  const { type, number, match, error } = operation;
  if (error.status === 401 && !linkTo(match)) {
    const text = _("You are logged out. Nothing is lost: log in, and it will be sent.");
    if (!recall("account")?.isGuest) return [text, logInLink(match)];
    if (type === "start" && operation.club) {
      return [text, logInLink(match), button(_("Send to a new guest account"), () => toCurrentAccount(operation))];
    }
    return [`${text} ${_("If you never chose a password, save the file and import it.")}`, logInLink(match)];
  }
  if (error.status === 401) {
    return [
      _(
        "You no longer have access to this match, and this phone holds unsent rounds. Get a new link to keep score, and open it here to send them.",
      ),
      discardButton(operation),
    ];
  }
  if (error.status === 404) {
    return [
      _("This match was deleted, or belongs to another account. Restore it, or log in to that account."),
      discardButton(operation),
    ];
  }
  if (error.code === "unknown_club") {
    const here = button(_("Send it to my club"), () => toCurrentAccount(operation));
    return [_("This match was started in a club that this account is not in."), here, logInLink(match)];
  }
  if (isConflict(operation)) {
    const text = _("Another phone saved round %(number)s differently", { number: theirRound(operation).number });
    return [text, button(_("Compare and choose"), () => compare(operation))];
  }
  if (error.code === "round_removed") {
    const asNew = button(_("Save mine as a new round"), () => asNextRound(operation));
    return [
      _("This round was removed, so your correction of it is not saved."),
      button(_("Leave it removed"), () => giveUp(operation)),
      asNew,
    ];
  }
  if (error.code === "round_changed") {
    const anyway = () => retry(operation, { original: fingerprint(theirRound(operation)?.entries ?? []) });
    return [
      _("Round %(number)s was changed on another phone, so it was not removed.", { number }),
      button(_("Keep it"), () => giveUp(operation)),
      button(_("Remove"), anyway, { class: "danger" }),
    ];
  }
  if (!operation.round) return [_("Not saved yet. %(why)s", { why: error.detail }), discardButton(operation)];
  const correct = operation.players && error.status === 400 && button(_("Correct"), () => open(match, operation.round));
  return [
    _("Round %(number)s is not saved yet. %(why)s", { number, why: error.detail }),
    correct,
    discardButton(operation),
  ];
}
