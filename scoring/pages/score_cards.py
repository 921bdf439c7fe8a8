"""A match or the standings in short, for a chat: as text, and as the data that score-card.js draws a picture from."""

from dataclasses import asdict, dataclass
from typing import Any

from django.utils.formats import date_format
from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.models import Match
from scoring.pages.leaderboard import ORDERS, Line, Order
from scoring.queries import scoresheet, sides
from scoring.templatetags.figures import figure

# A longer picture would be too small to read in a chat.
MOST_ROWS = 24
# Of a name, so that "wins" still fits after it.
LONGEST_IN_TITLE = 24


@dataclass
class Row:
    place: int | None
    name: str
    value: str
    details: str = ""
    leads: bool = False


@dataclass
class ScoreCard:
    title: str
    subtitle: str
    rows: list[Row]
    more: str = ""
    full_title: str = ""  # for the text, if the picture's has shortened names
    # Wins are often level, so their text gives what settled the order.
    text_has_details: bool = False

    def text(self) -> str:
        rows = []
        for row in self.rows:
            place = f"{row.place}." if row.place else "–"
            rows.append(f"{place} {row.name} · {row.details if self.text_has_details else row.value}")
        return "\n".join([f"Rami 500 · {self.full_title or self.title}", self.subtitle, *rows, self.more]).strip()

    def data(self) -> dict[str, Any]:
        return asdict(self)


def of_match(match: Match) -> ScoreCard:
    ranked = sides.best_first(scoresheet.seats_of(match))
    rows = [Row(side.rank, side.name, figure(side.total), leads=side.number == match.winner) for side in ranked]
    title = full_title = _("No winner") if match.ended else _("In progress")
    if winner := sides.winning(match, ranked):
        wins = _("%(name)s win") if winner.has_partners else _("%(name)s wins")
        short = (Truncator(seat.name).chars(LONGEST_IN_TITLE // len(winner.seats)) for seat in winner.seats)
        title, full_title = wins % {"name": sides.PARTNERS_JOINED_BY.join(short)}, wins % {"name": winner.name}
    about = [date_format(match.day)]
    if rounds := match.round_count:
        about.append(ngettext("%(number)s round", "%(number)s rounds", rounds) % {"number": rounds})
    return ScoreCard(title, " · ".join(about), rows, full_title=full_title)


def of_standings(club_name: str, period: str, order: Order, lines: list[Line]) -> ScoreCard:
    rows = [Row(line.place, line.figures.player.name, line.value, line.details, line.place == 1) for line in lines]
    card = ScoreCard(club_name or _("Standings"), f"{capfirst(period)} · {order.label}", rows[:MOST_ROWS])
    card.text_has_details = order is ORDERS["wins"]
    if others := len(rows[MOST_ROWS:]):
        card.more = ngettext("and %(number)s other", "and %(number)s others", others) % {"number": others}
    return card
