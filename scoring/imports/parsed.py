"""A file and its matches, as read and not yet stored."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from uuid import UUID

from rami.rules import Rules, Scored
from rami.rules.teams import Teams, check_teams, team_numbers
from scoring.imports.reading import Reading, Role
from scoring.imports.report import Report
from scoring.imports.table import Table
from scoring.models import Mode, Seat, Stop
from scoring.queries import sides

_USUAL_RULES = Rules()


@dataclass(slots=True)
class ParsedSeat:
    name: str
    place: int
    starting_score: int = 0
    left: bool = False
    final_total: int | None = None
    team: int | None = None
    # Digital matches only. A bot, or someone from another club, does not become one of this club's players.
    is_player: bool = True
    bot: str = ""
    bot_number: int | None = None  # None in older exports, whose bots are named after their seats
    resigned: bool = False


@dataclass(slots=True)
class ParsedRound:
    dealer: int
    entries: dict[int, Scored]  # by seat
    next_dealer: int | None = None
    unplayed: tuple[int, ...] = ()  # seats


@dataclass(slots=True)
class ParsedMatch:
    seats: list[ParsedSeat]
    rounds: list[ParsedRound]
    played_at: date | None = None  # a time, or a bare date
    note: str = ""
    rules: Rules = _USUAL_RULES
    stopped: str = Stop.IMPORTED
    mode: str = Mode.TABLE
    practice: bool = False
    first_dealer: int = 0
    # Its id on the server that exported it, used to recognise it as a duplicate.
    source_id: UUID | None = None
    row: int | None = None  # its first, in a sheet
    # Given as an option. Kept apart from the file's own date, by which the match is recognised the next time.
    chosen_date: date | None = None

    @property
    def when(self) -> date | None:
        return self.chosen_date or self.played_at

    def make_result(self, totals: Iterable[int]) -> None:
        self.rounds, self.stopped = [], Stop.RESULT
        for seat, total in zip(self.seats, totals, strict=True):
            seat.final_total = total

    def make_teams(self, teams: Teams) -> None:
        """Raises a `Refusal` if they are not partnerships."""
        check_teams(teams, len(self.seats))
        for number, team in team_numbers(teams).items():
            self.seats[number].team = team

    def totals(self) -> dict[int, int]:
        totals = {number: seat.final_total or seat.starting_score for number, seat in enumerate(self.seats)}
        for round_ in self.rounds:
            for number, scored in round_.entries.items():
                totals[number] += scored.score
        return totals

    def totals_by_name(self) -> dict[str, int]:
        return {self.seats[number].name: total for number, total in self.totals().items()}

    def totals_by_side(self) -> list[tuple[str, int]]:
        totals = self.totals()
        seats = (
            Seat(number=number, kept_name=seat.name, team=seat.team, total=totals[number])
            for number, seat in enumerate(self.seats)
        )
        return [(side.name, side.total) for side in sides.of(seats)]


@dataclass
class ParsedFile:
    name: str = ""
    matches: list[ParsedMatch] = field(default_factory=list)
    report: Report = field(default_factory=Report)
    # A JSON export has neither.
    reading: Reading | None = None
    table: Table | None = None

    @property
    def ignored_columns(self) -> list[str]:
        if not (self.table and self.reading):
            return []
        ignored = (each for each in self.table.columns if self.reading.columns.get(each.key) == Role.IGNORE)
        return [each.title or each.letter for each in ignored if each.title or each.cells]
