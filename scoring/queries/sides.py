"""The sides of a match. Without partners, each seat is a side of its own, so that one piece of code serves both."""

from collections.abc import Iterable
from dataclasses import dataclass

from scoring.models import Match, Seat

PARTNERS_JOINED_BY = " & "


@dataclass
class Side:
    seats: list[Seat]

    @property
    def number(self) -> int:
        """That of its first seat, which gives it its colour, and which a match's `winner` holds."""
        return self.seats[0].number

    @property
    def numbers(self) -> list[int]:
        return [seat.number for seat in self.seats]

    @property
    def has_partners(self) -> bool:
        return len(self.seats) > 1

    @property
    def name(self) -> str:
        return PARTNERS_JOINED_BY.join(seat.name for seat in self.seats)

    @property
    def total(self) -> int:
        return sum(seat.total for seat in self.seats)

    @property
    def rank(self) -> int:
        return self.seats[0].rank

    @property
    def place(self) -> int:
        return min(seat.place for seat in self.seats)

    @property
    def left(self) -> bool:
        return self.seats[0].left

    @property
    def resigned(self) -> bool:
        return self.seats[0].resigned


def of(seats: Iterable[Seat]) -> list[Side]:
    """From seats in order. Partnerships come in the order in which they were given."""
    found: dict[int, list[Seat]] = {}
    for seat in seats:
        found.setdefault(seat.number if seat.team is None else seat.team, []).append(seat)
    return [Side(found[key]) for key in sorted(found)]


def best_first(seats: Iterable[Seat]) -> list[Side]:
    return sorted(of(seats), key=lambda side: side.rank)


def winning(match: Match, sides: Iterable[Side]) -> Side | None:
    return next((side for side in sides if side.number == match.winner), None)


def teams(sides: Iterable[Side]) -> list[list[int]] | None:
    """The seats of each side, as a request gives them. None without partners."""
    return [side.numbers for side in sides if side.has_partners] or None
