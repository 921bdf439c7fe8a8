// Partnerships. A side is known by its first seat, as a match's `winner` is.

export const sideName = (names) => names.join(" & ");

/** The seats of each side, as a request gives them. Undefined without partners. */
export const teamsOf = (match) => match.teams?.map(({ seats }) => seats);

const add = (items, figure) => items.reduce((sum, item) => sum + item[figure], 0);

/** The match as if each side were one player. A side also has its partners' `names`, and an entry their `parts`. */
export function bySide(match) {
  const teams = teamsOf(match);
  if (!teams) return match;
  const side = (team) => {
    const partners = team.map((seat) => match.seats[seat]);
    const [total, starting_score] = [add(partners, "total"), add(partners, "starting_score")];
    const names = partners.map(({ name }) => name);
    return { ...partners[0], name: sideName(names), names, total, starting_score };
  };
  const entry = (team, { entries }) => {
    const parts = entries.filter(({ seat }) => team.includes(seat));
    const went_out = parts.some((part) => part.went_out);
    return { seat: team[0], score: add(parts, "score"), total: add(parts, "total"), went_out, parts };
  };
  return {
    ...match,
    seats: teams.map(side),
    dealer: teams.find((team) => team.includes(match.dealer))[0],
    rounds: match.rounds.map((round) => ({ ...round, entries: teams.map((team) => entry(team, round)) })),
  };
}
