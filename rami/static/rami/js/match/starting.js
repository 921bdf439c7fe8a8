// Starting a match, or a rematch, on the phone itself.
import { randomId } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { nameKey } from "../shared/near-names.js";
import { enqueue, queue } from "./queue.js";
import { teamsOf } from "./sides.js";
import { recall } from "./store.js";

// Control characters and changes of writing direction, which the server refuses.
const tidy = (name) => name.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\s]+/gu, " ").trim();

/** A house rule's value, from its field. */
export function ruleIn({ type, checked, value }) {
  if (type === "checkbox") return checked;
  return value === "" ? null : Number.isNaN(Number(value)) ? value : Number(value);
}

export const namesIn = (form) =>
  [...form.querySelectorAll("[name=player]")].map(({ value }) => tidy(value)).filter(nameKey);

/** The seats of each side. Undefined if no partners are chosen, or if the players cannot sit that way. */
export function teamsIn(form) {
  const { partners } = form.elements;
  return partners && JSON.parse(partners.dataset.teams)[partners.value]?.[namesIn(form).length];
}

function start(details, id = randomId()) {
  enqueue({ type: "start", match: id, playedAt: new Date().toISOString(), ...details });
  // Asks the browser not to erase it to make room. Only HTTPS pages can.
  navigator.storage?.persist?.();
  return id;
}

/** The club's players as last heard, then anyone new whose match is still to be sent. */
export function playersOnPhone() {
  const started = queue().flatMap(({ names = [] }) => names.map((name) => ({ name })));
  const players = new Map();
  for (const player of [...(recall("account")?.regulars ?? []), ...started]) {
    if (!players.has(nameKey(player.name))) players.set(nameKey(player.name), player);
  }
  return [...players.values()];
}

/** From the form on the home page or on /table/. Returns `{id}`, or `{error}` to show. */
export function startFromForm(form) {
  const [names, teams] = [namesIn(form), teamsIn(form)];
  const keys = names.map(nameKey);
  const twice = names.find((_name, place) => keys.indexOf(keys[place]) < place);
  if (names.length < 2) return { error: _("It takes at least two players.") };
  if (twice)
    return { error: _("%(name)s is named twice. Each player appears once, so tell namesakes apart.", { name: twice }) };
  if (form.elements.partners.value && !teams) return { error: _("It takes 4, 6 or 8 players to play with partners.") };
  const standard = Object.entries(JSON.parse(form.querySelector("#rules-summary").dataset.standard));
  const rules = Object.fromEntries(standard.map(([option, usual]) => [option, ruleIn(form.elements[option]) ?? usual]));
  const { club = null, regulars = [] } = recall("account") ?? {};
  const known = keys.map((key) => regulars.find(({ name }) => nameKey(name) === key));
  const seats = {
    names: names.map((name, place) => known[place]?.name ?? name),
    players: names.map((name, place) => known[place]?.id ?? name),
  };
  return { id: start({ ...seats, club, rules, teams, dealer: 0 }) };
}

/** Those who are still at the table play again by the same rules and sides, and the deal goes on. */
export function startRematch(match, seats, id) {
  const [names, players] = [seats.map(({ name }) => name), seats.map(({ player }) => player)];
  const dealer = Math.max(
    0,
    seats.findIndex(({ seat }) => seat === match.dealer),
  );
  const teams = teamsOf(match)?.map((team) => seats.flatMap(({ seat }, place) => (team.includes(seat) ? [place] : [])));
  return start({ names, players, club: match.club, rules: match.rules, teams, dealer, rematchOf: match.id }, id);
}
