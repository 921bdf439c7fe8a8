"""Ratings, by OpenSkill's Plackett-Luce model, from the order in which a club's players finish its matches.

One correction changes every later rating, so a write only marks them stale. The next reader rebuilds
them, outside the write lock.
"""

from collections import defaultdict
from itertools import groupby
from typing import Any, NamedTuple
from uuid import UUID

from openskill.models import PlackettLuce

from scoring.models import Player, Ratings
from scoring.stats import counted

FORMAT = 1
# On this scale a newcomer's skill is 1000, give or take 333.
SCALE = 40

# By player's id: the match, its date and the rating after it, oldest first.
History = dict[str, list[list[Any]]]


class Point(NamedTuple):
    match: str
    played_at: str
    rating: int


def of_club(club_id: UUID) -> History:
    # The row exists before the matches are read, so that a write from then on marks it.
    stored, _new = Ratings.objects.get_or_create(club_id=club_id)
    if stored.built_at_change == stored.changes and stored.history.get("format") == FORMAT:
        history: History = stored.history["players"]
        return history
    history = rebuild(club_id)
    unchanged = Ratings.objects.filter(pk=club_id, changes=stored.changes)
    unchanged.update(built_at_change=stored.changes, history={"format": FORMAT, "players": history})
    return history


def rebuild(club_id: UUID) -> History:
    model = PlackettLuce()
    skills: defaultdict[Any, Any] = defaultdict(model.rating)
    history: History = defaultdict(list)
    seats = counted.seats().filter(counted.DECIDED, player__club=club_id).order_by("match__sort_key", "number")
    rows = seats.values_list("match", "match__played_at", "player", "rank")
    for (match_id, played_at), group in groupby(rows, key=lambda row: row[:2]):
        table = [row[2:] for row in group]
        if len(table) < 2:
            continue
        rated = model.rate([[skills[player]] for player, _ in table], ranks=[rank for _, rank in table])
        for (player, _), [skill] in zip(table, rated, strict=True):
            skills[player] = skill
            history[str(player)].append([str(match_id), played_at.isoformat(), _shown(skill)])
    return dict(history)


def _shown(skill: Any) -> int:
    """Less one standard deviation, so that one lucky evening does not top the board."""
    cautious: float = skill.mu - skill.sigma
    return round(SCALE * cautious)


def points(history: History, player: Player) -> list[Point]:
    return [Point(*point) for point in history.get(str(player.pk), ())]


def current(history: History, player: Player) -> int | None:
    own = history.get(str(player.pk))
    return own[-1][2] if own else None
