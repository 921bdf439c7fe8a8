"""A player's statistics: the cached ones for finished matches, plus the rounds of the matches in play."""

from dataclasses import dataclass

from accounts.models import Club
from scoring.models import Player, Ratings
from scoring.stats import aggregates, club_summary, ratings, seat_rows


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


def _figures(players: list[Player], built: Ratings) -> list[Figures]:
    summary: club_summary.Summary = built.summary
    sums, rated = aggregates.sums(seat_rows.in_play(built.club_id), summary["sums"]), summary["ratings"]
    return [Figures(player, **sums.get(str(player.pk), {}), rating=rated.get(str(player.pk))) for player in players]


def leaderboard(club: Club) -> list[Figures]:
    """Everyone who has played, best rated first. Bots have no `Player`, so they are not listed."""
    everyone = club_summary.read(club.pk, lambda built: _figures(list(club.players.order_by("name_key")), built))
    played = [each for each in everyone if each.rounds or each.matches]
    return sorted(played, key=lambda each: (each.rating is None, -(each.rating or 0), -each.wins))


def profile(player: Player) -> Profile:
    return club_summary.read(player.club_id, lambda built: _profile(player, built))


def _profile(player: Player, built: Ratings) -> Profile:
    summary: club_summary.Summary = built.summary
    [figures] = _figures([player], built)
    current_streak, longest_streak = summary["streaks"].get(str(player.pk), (0, 0))
    return Profile(
        **vars(figures),
        current_streak=current_streak,
        longest_streak=longest_streak,
        head_to_head=_rivalries(summary["rivalries"].get(str(player.pk), {})),
        rating_history=ratings.points(built.history, str(player.pk)),
    )


def _rivalries(against: dict[str, dict[str, int]]) -> list[Rivalry]:
    rivals = Player.objects.filter(pk__in=against).order_by("name_key")
    found = [Rivalry(each, **against[str(each.pk)]) for each in rivals]
    return sorted(found, key=lambda each: -(each.ahead + each.behind + each.level))
