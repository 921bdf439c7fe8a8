"""How a sheet is to be read: a plain value, which guessing proposes and options correct."""

from dataclasses import dataclass, field

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _


class Layout(TextChoices):
    COLUMN_PER_PLAYER = "column_per_player", _("A column for each player")
    ROW_PER_SCORE = "row_per_score", _("A name and a score on each row")
    ROW_PER_PLAYER = "row_per_player", _("A row for each player, and rounds as columns")


class Scores(TextChoices):
    ROUNDS = "rounds", _("Each round's score")
    RUNNING = "running", _("Running totals")
    FINAL = "final", _("Final totals of whole matches")


class Role(TextChoices):
    PLAYER = "player", _("Player")
    NAME = "name", _("Names")
    SCORE = "score", _("Scores")
    TOTAL = "total", _("Totals")
    ROUND = "round", _("Round")
    MATCH = "match", _("Match")
    DATE = "date", _("Date")
    DEALER = "dealer", _("Dealer")
    NOTES = "notes", _("Notes")
    IGNORE = "ignore", _("Left out")


class Kind(TextChoices):
    """What a row is."""

    SCORES = "scores", _("Scores")
    SPLIT = "split", _("Starts a match")
    JOIN = "join", _("Same match")
    TITLES = "titles", _("Titles")
    HEADING = "heading", _("Heading")
    TOTALS = "totals", _("Totals")
    SKIP = "skip", _("Left out")


# Whether one of these starts a match is told by `Reading.starts`.
SCORED = (Kind.SCORES, Kind.SPLIT, Kind.JOIN)


@dataclass
class Reading:
    layout: str = Layout.COLUMN_PER_PLAYER
    scores: str = Scores.ROUNDS
    date_order: str = "day_first"
    columns: dict[str, str] = field(default_factory=dict)  # each one's role, by `Column.key`
    rows: dict[int, str] = field(default_factory=dict)  # kinds, by row number; any other row holds scores
    # From each of these rows down, the scores belong to the match with that first row. A match can be in pieces.
    starts: dict[int, int] = field(default_factory=dict)

    @property
    def names_in_rows(self) -> bool:
        return self.layout != Layout.COLUMN_PER_PLAYER

    def holds_scores(self, row: int) -> bool:
        return self.rows.get(row, Kind.SCORES) in SCORED
