"""A match from a file, not yet stored."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from rami.rules import Rules, Scored
from scoring.models import Mode, Stop

_USUAL_RULES = Rules()


@dataclass(slots=True)
class ParsedSeat:
    name: str
    place: int
    starting_score: int = 0
    left: bool = False
    final_total: int | None = None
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

    def make_result(self, totals: Iterable[int]) -> None:
        self.rounds, self.stopped = [], Stop.RESULT
        for seat, total in zip(self.seats, totals, strict=True):
            seat.final_total = total

    def totals(self) -> dict[int, int]:
        totals = {number: seat.final_total or seat.starting_score for number, seat in enumerate(self.seats)}
        for round_ in self.rounds:
            for number, scored in round_.entries.items():
                totals[number] += scored.score
        return totals

    def totals_by_name(self) -> dict[str, int]:
        return {self.seats[number].name: total for number, total in self.totals().items()}
