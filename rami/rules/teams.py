"""Partnerships: two to four sides of equal size. A side's total is the sum of its players'."""

from collections.abc import Mapping, Sequence

from rami.rules.refusal import Refusal
from rami.rules.rulesets import MOST_PLAYERS

# The seats of each side.
Teams = Sequence[Sequence[int]]

FEWEST_TEAMS = SMALLEST_TEAM = 2


def check_teams(teams: Teams, players: int) -> None:
    """Refuse unless each seat is on one side, and the sides are equal. Eight players cannot make more than four."""
    if sorted(seat for team in teams for seat in team) != list(range(players)):
        raise Refusal("invalid_teams", reason="seats", last=players - 1)
    sizes = {len(team) for team in teams}
    if players > MOST_PLAYERS or len(teams) < FEWEST_TEAMS or len(sizes) > 1 or min(sizes) < SMALLEST_TEAM:
        raise Refusal("invalid_teams", reason="sizes")


def team_numbers(teams: Teams | None) -> Mapping[int, int]:
    """For each seat that has partners, its side's place in `teams`."""
    return {seat: number for number, team in enumerate(teams or ()) for seat in team}
