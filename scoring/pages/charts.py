"""Line charts laid out on the server, for `parts/chart.html`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from scoring.models import Ending
from scoring.queries import sides
from scoring.queries.scoresheet import Scoresheet

WIDTH, LEFT, RIGHT, MARGIN = 320, 38, 314, 8
# Points on one line: about as many as a phone has room to show.
MOST_POINTS = 240
COLOURS = 8
# In the chart's units. Grid lines closer than this would print their labels over each other.
LABEL_HEIGHT = 12

Point = tuple[int, int]


@dataclass
class Series:
    colour: int
    points: str
    end_x: int
    end_y: int


@dataclass
class Level:
    value: int
    y: int


@dataclass
class Chart:
    height: int
    lines: list[Series]
    levels: list[Level]
    width: int = WIDTH
    left: int = LEFT
    right: int = RIGHT


def colour(seat: int) -> int:
    return seat % COLOURS


def running_totals(sheet: Scoresheet) -> Chart | None:
    """A line for each side."""
    side_of = {seat.number: side for side in sides.of(sheet.seats) for seat in side.seats}
    courses: dict[int, list[Point]] = {}
    for line in sheet.rounds:
        totals: Counter[int] = Counter()
        for entry in line.entries:
            totals[side_of[entry["seat"]].number] += entry["total"]
        for number, total in totals.items():
            if number not in courses:
                courses[number] = [(line.number - 1, sum(seat.starting_score for seat in side_of[number].seats))]
            courses[number].append((line.number, total))
    if not courses:
        return None
    highest = max(total for course in courses.values() for _, total in course)
    rules = sheet.match.rules
    # An imported score sheet has no known target.
    top = highest if rules.rounds or sheet.match.ended == Ending.IMPORTED else rules.target
    return _chart(courses, [top, 0], height=84)


def rating(ratings: Sequence[int]) -> Chart | None:
    """A chart of a rating, with one step for each match. Dates would not do: an undated import puts all on one day."""
    if len(ratings) < 2:
        return None
    low, high = min(ratings), max(ratings)
    return _chart({0: list(enumerate(ratings))}, [high, low, (low + high) // 2], height=140)


def thin(points: Sequence[Point]) -> list[Point]:
    """Fewer points that draw the same shape: both ends, and the peak and trough of each stretch between."""
    if len(points) <= MOST_POINTS:
        return list(points)
    step = ceil(2 * len(points) / (MOST_POINTS - 2))
    stretches = (points[start : start + step] for start in range(0, len(points), step))
    extremes = {pick(stretch, key=lambda point: point[1]) for stretch in stretches for pick in (min, max)}
    return sorted({points[0], points[-1], *extremes})


def _chart(courses: Mapping[int, Sequence[Point]], marks: Sequence[int], height: int) -> Chart:
    values = [*marks, *(value for course in courses.values() for _, value in course)]
    low, high = min(values), max(values)
    steps = max(course[-1][0] for course in courses.values())

    def x(step: int) -> float:
        return LEFT + (RIGHT - LEFT) * step / steps

    def y(value: int) -> float:
        return MARGIN + (height - 2 * MARGIN) * ((high - value) / (high - low) if high > low else 0.5)

    lines = []
    for seat, course in courses.items():
        points = " ".join(f"{x(step):.1f},{y(value):.1f}" for step, value in thin(course))
        lines.append(Series(colour(seat), points, round(x(course[-1][0])), round(y(course[-1][1]))))
    levels: list[Level] = []
    for mark in marks:
        if all(abs(level.y - y(mark)) >= LABEL_HEIGHT for level in levels):
            levels.append(Level(mark, round(y(mark))))
    return Chart(height, lines, levels)
