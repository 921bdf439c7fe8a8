"""All that one player's page shows of a period."""

from dataclasses import dataclass

from django.db.models import Count, Exists, OuterRef, Q

from rami.text import names
from scoring.models import BOT_NAMES, Player, Ratings, Seat
from scoring.queries.periods import ALL_TIME, Period
from scoring.stats import club_summary, counted, figures, finishes, ratings


@dataclass
class Rivalry:
    """Of the matches that both finished as opponents: how often this player ended ahead, behind or level."""

    player: Player
    ahead: int
    behind: int
    level: int


@dataclass
class Partnership:
    """The finished matches in which this player was on the same side, and how many of them that side won."""

    player: Player
    matches: int
    wins: int


@dataclass
class BotRecord:
    """The player's finished games with a bot of this level at the table, and how many of them they won."""

    bot: str
    matches: int
    wins: int

    @property
    def name(self) -> str:
        return str(BOT_NAMES[self.bot])


@dataclass(kw_only=True)
class Profile(figures.Figures):
    current_streak: int
    longest_streak: int
    head_to_head: list[Rivalry]
    partners: list[Partnership]
    against_bots: list[BotRecord]
    rating_history: list[ratings.Point]


def of(player: Player, period: Period = ALL_TIME) -> Profile:
    return club_summary.read(player.club_id, lambda built: _profile(player, built, period))


def _profile(player: Player, built: Ratings, period: Period) -> Profile:
    summary: club_summary.Summary = built.summary
    key = str(player.pk)
    streaks, rivalries, partnerships = summary["streaks"], summary["rivalries"], summary["partnerships"]
    if period != ALL_TIME:
        theirs = Seat.objects.filter(period.sort_keys(), player=player).values("match")
        decided = finishes.of(counted.during(player.club_id, period).filter(match__in=theirs))
        streaks, tables = finishes.streaks(decided), finishes.tables(decided)
        rivalries, partnerships = finishes.rivalries(tables), finishes.partnerships(tables)
    clubmates = {str(each.pk): each for each in sorted(player.club.players.all(), key=names.alphabetical)}
    against, beside = rivalries.get(key, {}), partnerships.get(key, {})
    rivals = [Rivalry(each, **against[pk]) for pk, each in clubmates.items() if pk in against]
    partners = [Partnership(each, **beside[pk]) for pk, each in clubmates.items() if pk in beside]
    [own] = figures.of_players([player], built, period)
    current_streak, longest_streak = streaks.get(key, (0, 0))
    return Profile(
        **vars(own),
        current_streak=current_streak,
        longest_streak=longest_streak,
        head_to_head=sorted(rivals, key=lambda each: -(each.ahead + each.behind + each.level)),
        partners=sorted(partners, key=lambda each: -each.matches),
        against_bots=_against_bots(player, period),
        rating_history=ratings.points(built.history, key),
    )


def _against_bots(player: Player, period: Period) -> list[BotRecord]:
    # A bot that stands in for someone who resigned is not an opponent that the player chose.
    bots = Seat.objects.filter(match=OuterRef("match"), resigned=False)
    counts: dict[str, Count] = {}
    for level in BOT_NAMES:
        met = Q(Exists(bots.filter(bot=level)))
        counts |= {level: Count("pk", filter=met), f"{level}_won": Count("pk", filter=counted.WON & met)}
    # Only a digital game's seats have a club.
    games = counted.seats().filter(period.matches("match__"), counted.DECIDED, club=player.club_id, player=player)
    found = games.aggregate(**counts)
    return [BotRecord(level, found[level], found[f"{level}_won"]) for level in BOT_NAMES]
