"""A player's figures, summed from what `results.recount` keeps on each seat."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import groupby
from typing import Any
from uuid import UUID

from django.db.models import Count, F, Max, Q, Sum

from accounts.models import Club
from scoring.models import Player
from scoring.stats import counted, ratings


@dataclass
class Figures:
    player: Player
    matches: int = 0
    wins: int = 0
    rounds: int = 0
    points: int = 0
    best_round: int | None = None
    rounds_with_cards: int = 0
    went_out: int = 0
    hand_points: int = 0
    rating: int | None = None

    @property
    def win_rate(self) -> float | None:
        return _ratio(self.wins, self.matches)

    @property
    def average_round(self) -> float | None:
        return _ratio(self.points, self.rounds)

    @property
    def went_out_rate(self) -> float | None:
        return _ratio(self.went_out, self.rounds_with_cards)

    @property
    def average_hand_points(self) -> float | None:
        return _ratio(self.hand_points, self.rounds_with_cards)


@dataclass
class Rivalry:
    """Of the matches that both finished: how often this player ended ahead, behind or level."""

    player: Player
    ahead: int
    behind: int
    level: int


@dataclass(kw_only=True)
class Profile(Figures):
    current_streak: int
    longest_streak: int
    head_to_head: list[Rivalry]
    rating_history: list[ratings.Point]


def _ratio(part: int, whole: int) -> float | None:
    return round(part / whole, 3) if whole else None


def _figures(players: list[Player], rated: ratings.History, **which: Any) -> list[Figures]:
    sums = {
        "matches": Count("pk", filter=counted.DECIDED),
        "wins": Count("pk", filter=counted.DECIDED & Q(match__winner=F("number"))),
        "rounds": Sum("rounds"),
        "points": Sum(F("total") - F("starting_score")),
        "best_round": Max("best_round"),
        "rounds_with_cards": Sum("rounds_with_cards"),
        "went_out": Sum("went_out"),
        "hand_points": Sum("hand_points"),
    }
    # Prefixed, since a sum cannot take the name of the column that it sums.
    rows = counted.seats().filter(**which).values_list("player").annotate(**{f"all_{k}": v for k, v in sums.items()})
    found = {player_id: dict(zip(sums, values, strict=True)) for player_id, *values in rows.order_by()}
    return [Figures(player, **found.get(player.pk, {}), rating=ratings.current(rated, player)) for player in players]


def leaderboard(club: Club) -> list[Figures]:
    """Everyone who has played, best rated first. Bots are nobody's players, and so are not here."""
    everyone = _figures(list(club.players.order_by("name_key")), ratings.of_club(club.pk), player__club=club)
    played = [each for each in everyone if each.rounds or each.matches]
    return sorted(played, key=lambda each: (each.rating is None, -(each.rating or 0), -each.wins))


def profile(player: Player) -> Profile:
    rated = ratings.of_club(player.club_id)
    [figures] = _figures([player], rated, player=player)
    own = counted.seats().filter(counted.DECIDED, player=player)
    results = list(own.order_by("match__sort_key").values_list("match", "rank", "number", "match__winner"))
    streaks = [len(list(run)) * won for won, run in groupby(number == winner for _, _, number, winner in results)]
    ranks = {match_id: rank for match_id, rank, _, _ in results}
    return Profile(
        **vars(figures),
        current_streak=streaks[-1] if streaks else 0,
        longest_streak=max(streaks, default=0),
        head_to_head=_rivalries(player, ranks),
        rating_history=ratings.points(rated, player),
    )


def _rivalries(player: Player, own_ranks: dict[UUID, int]) -> list[Rivalry]:
    others = counted.seats().filter(counted.DECIDED, player__club=player.club_id).exclude(player=player)
    tallies: defaultdict[Any, Counter[str]] = defaultdict(Counter)
    for other, match_id, rank in others.filter(match__seats__player=player).values_list("player", "match", "rank"):
        if own := own_ranks.get(match_id):
            tallies[other]["ahead" if own < rank else "behind" if own > rank else "level"] += 1
    rivals = Player.objects.filter(pk__in=tallies).order_by("name_key")
    found = [Rivalry(each, *(tallies[each.pk][key] for key in ("ahead", "behind", "level"))) for each in rivals]
    return sorted(found, key=lambda each: -(each.ahead + each.behind + each.level))
