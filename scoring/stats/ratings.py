"""Ratings, by OpenSkill's Plackett-Luce model, from the order in which a club's players finish its matches."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime
from itertools import chain
from typing import Any, NamedTuple, TypedDict

from openskill.models import PlackettLuce

from rami.text import dates
from scoring.stats.finishes import Finish, by_side

# On this scale a newcomer's skill is 1000, give or take 333.
SCALE = 40


class History(TypedDict):
    """Every player's rating over time, as flat lists (oldest first), which are quick to load from JSON."""

    matches: list[str]
    dates: list[str]
    day_only: list[bool]
    # By player's id: which of those matches they were in, and their rating after each.
    played: dict[str, list[int]]
    ratings: dict[str, list[int]]


class Point(NamedTuple):
    match: str
    played_at: str
    day_only: bool
    rating: int

    @property
    def day(self) -> date:
        return dates.local_day(datetime.fromisoformat(self.played_at), day_only=self.day_only)


def rebuild(tables: Sequence[Sequence[Finish]]) -> History:
    model = PlackettLuce()
    skills: defaultdict[str, Any] = defaultdict(model.rating)
    played, ratings = defaultdict(list), defaultdict(list)
    for index, table in enumerate(tables):
        sides = by_side(table)
        before = [[skills[row.player] for row in side] for side in sides]
        rated = model.rate(before, ranks=[side[0].rank for side in sides])
        for row, skill in zip(chain(*sides), chain(*rated), strict=True):
            skills[row.player] = skill
            played[row.player].append(index)
            ratings[row.player].append(_shown(skill))
    return History(
        matches=[table[0].match for table in tables],
        dates=[table[0].played_at.isoformat() for table in tables],
        day_only=[table[0].day_only for table in tables],
        played=dict(played),
        ratings=dict(ratings),
    )


def _shown(skill: Any) -> int:
    """The rating to show: skill less one standard deviation, so that one lucky evening does not top the board."""
    cautious: float = skill.mu - skill.sigma
    return round(SCALE * cautious)


def points(history: History, player_id: str) -> list[Point]:
    own = zip(history["played"].get(player_id, ()), history["ratings"].get(player_id, ()), strict=True)
    matches, moments, day_only = history["matches"], history["dates"], history["day_only"]
    return [Point(matches[index], moments[index], day_only[index], rating) for index, rating in own]
