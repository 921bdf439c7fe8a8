"""The figures of a club's players during a period. Those of all time are the cached ones, plus the matches in play."""

from dataclasses import dataclass

from django.db.models import QuerySet

from accounts.models import Club
from scoring.models import Player, Ratings, Seat
from scoring.queries.periods import ALL_TIME, Period
from scoring.stats import club_summary, counted, records, sums


@dataclass
class Figures:
    player: Player
    matches: int = 0
    wins: int = 0
    total: int = 0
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
class Standings:
    # Everyone who has played, best rated first. Bots have no `Player`, so they are not listed.
    leaderboard: list[Figures]
    records: dict[str, records.Record | None]
    # The club's other players.
    idle: list[Player]


def _ratio(part: int, whole: int) -> float | None:
    """Not rounded: rounding again for a page would show 5 in 11 as 46%."""
    return part / whole if whole else None


def of_players(players: list[Player], built: Ratings, period: Period) -> list[Figures]:
    summary: club_summary.Summary = built.summary
    if period == ALL_TIME:
        added = sums.added(summary["sums"], sums.of(counted.in_play(built.club_id)))
    else:
        added = sums.of(counted.during(built.club_id, period))
    rated = summary["ratings"]
    return [Figures(player, **added.get(str(player.pk), {}), rating=rated.get(str(player.pk))) for player in players]


def standings(club: Club, period: Period = ALL_TIME) -> Standings:
    def complete(built: Ratings) -> Standings:
        everyone = of_players(list(club.players.order_by("name_key")), built, period)
        played = [each for each in everyone if each.rounds or each.matches]
        played.sort(key=lambda each: (each.rating is None, -(each.rating or 0), -each.wins))
        idle = [each.player for each in everyone if not each.rounds and not each.matches]
        return Standings(played, records.of(_record_contenders(built, period)), idle)

    return club_summary.read(club.pk, complete)


def _record_contenders(built: Ratings, period: Period) -> QuerySet[Seat]:
    if period != ALL_TIME:
        return counted.during(built.club_id, period)
    summary: club_summary.Summary = built.summary
    holders = Seat.objects.filter(pk__in=summary["record_seats"]).order_by().values("pk")
    return counted.seats().filter(pk__in=counted.in_play(built.club_id).values("pk").union(holders))
