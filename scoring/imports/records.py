"""Every layout as records of (match, round, player, score), and those gathered by match. Nothing here guesses."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from math import inf
from typing import NamedTuple

from scoring.imports import cell_values, problems
from scoring.imports.reading import Kind, Layout, Reading, Role, Scores
from scoring.imports.score_rows import ScoreRow


class Record(NamedTuple):
    match: tuple[int, int]  # its first row and, if matches are columns, its position
    round: tuple[float, float]  # sorts the rounds
    player: str
    score: int
    is_total: bool
    day: date | None
    line: ScoreRow
    position: int


SheetRound = dict[str, Record]  # by player


@dataclass
class SheetMatch:
    """A match as the sheet has it, with its totals among its rounds."""

    row: int
    day: date | None = None
    rounds: list[SheetRound] = field(default_factory=list)

    def scored(self) -> list[SheetRound]:
        return [each for each in self.rounds if not first(each).is_total]


def first(round_: SheetRound) -> Record:
    return next(iter(round_.values()))


def sums(rounds: Iterable[SheetRound]) -> Counter[str]:
    added: Counter[str] = Counter()
    for round_ in rounds:
        for name, record in round_.items():
            added[name] += record.score
    return added


def misses(totals: SheetRound, added: Counter[str]) -> list[Record]:
    return [record for name, record in totals.items() if record.score != added[name]]


def read(lines: list[ScoreRow], reading: Reading) -> Iterator[Record]:
    start, day, number = min(reading.starts, default=0), None, 0
    turns: Counter[tuple[int, str, float]] = Counter()
    are_results = reading.scores == Scores.FINAL
    for line in (each for each in lines if reading.rows.get(each.number) != Kind.SKIP):
        totals_row = reading.rows.get(line.number) == Kind.TOTALS
        start, day = reading.starts.get(line.number, start), line.day or day
        # A round's number may be written once for all its players. Without any, a name's second row is round two.
        number = number if line.round is None else line.round
        place = inf if totals_row else 0 if are_results else number
        turns[start, line.player, place] += 1
        turn = 1 if are_results else turns[start, line.player, place]
        # Shared by the row's records, of which a sheet may have a million.
        match, own_round = (start, 0), (turn, place) if reading.names_in_rows else (0, line.number)
        for position, score in line.figures.items():
            title, is_total = line.places.columns[position].title, totals_row or position in line.places.of[Role.TOTAL]
            if reading.layout == Layout.COLUMN_PER_PLAYER:
                name = line.paired[position] if line.paired and position in line.paired else title
                yield Record(match, own_round, name, score, is_total, day, line, position)
            elif reading.layout == Layout.ROW_PER_SCORE:
                # Beside a round's score, a total is a running one.
                if totals_row or not is_total:
                    yield Record(match, own_round, line.player, score, is_total, day, line, position)
            elif not are_results:
                round_ = turn, inf if is_total else position
                yield Record(match, round_, line.player, score, is_total, day, line, position)
            elif not is_total:
                dated = getattr(cell_values.day(title), reading.date_order, None) or day
                yield Record((start, position), (0, 0), line.player, score, False, dated, line, position)


def gather(records: Iterable[Record]) -> list[SheetMatch]:
    found: dict[tuple[int, int], dict[tuple[float, float], SheetRound]] = {}
    for record in records:
        round_ = found.setdefault(record.match, {}).setdefault(record.round, {})
        if round_.setdefault(record.player, record) is not record:
            raise problems.SameName(row=record.line.number, name=record.player)
    sheet_matches = [
        SheetMatch(match[0], None, [found[match][key] for key in sorted(found[match])]) for match in sorted(found)
    ]
    for sheet_match in sheet_matches:
        sheet_match.day = next((first(each).day for each in sheet_match.scored() if first(each).day), None)
    if not (sheet_matches := [sheet_match for sheet_match in sheet_matches if sheet_match.scored()]):
        raise problems.NoScores
    return sheet_matches
