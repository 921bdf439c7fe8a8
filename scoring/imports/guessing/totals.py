"""Finding the rows of totals that have no label."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import zip_longest

from django.utils.translation import gettext_lazy as _

from scoring.imports import problems
from scoring.imports.options import Options
from scoring.imports.reading import Kind, Reading, Scores
from scoring.imports.report import Report
from scoring.imports.score_rows import ScoreRow

_DROPPED = _("Row %(row)s adds up other rows, so it was taken as totals.")
_KEPT = _("Row %(row)s adds up the rows above it, but was kept as a round.")


@dataclass
class Run:
    """Rounds that a row below them could be the totals of."""

    rows: int = 0
    sums: dict[int, int] = field(default_factory=lambda: defaultdict(int))
    largest: int = 0

    def add(self, line: ScoreRow) -> None:
        self.rows, self.largest = self.rows + 1, max(self.largest, _size(line))
        for position, figure in line.figures.items():
            self.sums[position] += figure

    def misses(self, line: ScoreRow) -> list[int]:
        return [position for position, figure in line.figures.items() if figure != self.sums[position]]

    def is_summed_by(self, line: ScoreRow) -> bool:
        if self.rows < 2 or self.misses(line) or not any(line.figures.values()):
            return False
        return all(position in line.figures for position, figure in self.sums.items() if figure)

    def is_nearly_summed_by(self, line: ScoreRow) -> bool:
        """Whether it is right for too many players to be chance, or is near the sums and larger than any round."""
        hits = sum(bool(figure) and figure == self.sums[position] for position, figure in line.figures.items())
        error = sum(abs(figure - self.sums[position]) for position, figure in line.figures.items())
        near = self.rows > 2 and 4 * error < _size(line) > 1.25 * self.largest
        return near or 2 * hits + (self.rows > 3) > len(line.figures)


def _size(line: ScoreRow) -> int:
    return sum(map(abs, line.figures.values()))


def carry_on(block: list[ScoreRow], reading: Reading) -> bool:
    """Whether the block has totals that are not its own sum, and so include the rounds before it."""
    own = Run()
    for line in block:
        if not reading.holds_scores(line.number):
            return bool(own.misses(line)) and not line.player
        own.add(line)
    return False


def mark_unlabelled(groups: list[list[ScoreRow]], reading: Reading, options: Options, report: Report) -> None:
    last = max((group[-1] for group in groups), key=lambda line: line.number)
    if reading.scores == Scores.ROUNDS and len(groups) == 1:
        _mark_on_top(groups[0], reading, report)
    sheet = Run()
    above_last: list[Run] = []
    for group in groups:
        runs = _mark_in_group(group, last, sheet, reading, report)
        above_last = [*runs, sheet] if group[-1] is last else above_last
    if last.number not in reading.rows and options.last_row != "round":
        ruled = last.after == "divider" and sum(line.after == "divider" for line in groups[-1]) == 1
        _decide_last(last, above_last, reading, report, said=bool(options.last_row), ruled=ruled)


def _drop(line: ScoreRow, reading: Reading, report: Report) -> None:
    reading.rows[line.number] = Kind.TOTALS
    report.warn("totals_dropped", _DROPPED, row=line.number, option="rows")


def _mark_on_top(lines: list[ScoreRow], reading: Reading, report: Report) -> None:
    below = Run()
    for line in lines[1:]:
        below.add(line)
    if below.rows > 2 and below.is_summed_by(lines[0]) and lines[0].number not in reading.rows:
        _drop(lines[0], reading, report)


def _mark_in_group(group: list[ScoreRow], last: ScoreRow, sheet: Run, reading: Reading, report: Report) -> list[Run]:
    """Leaves the sheet's last row undecided. Returns the rounds since the last break, and since the last titles."""
    match, block = Run(), Run()
    found: list[tuple[ScoreRow, bool, int]] = []
    for line, below in zip_longest(group, group[1:]):
        if line is last:
            break
        undecided = reading.scores == Scores.ROUNDS and block.rows and line.number not in reading.rows
        run = next((each for each in (match, block) if undecided and each.is_summed_by(line)), None)
        if run:
            ends_a_run = not below or bool(below.after) or below.round == 1 or line.after == "divider"
            found.append((line, ends_a_run, run.rows))
        if not reading.holds_scores(line.number) or (run and line.round is None):
            block = Run()
            continue
        match, block = Run() if line.after == "titles" else match, Run() if line.after else block
        for each in (sheet, match, block):
            each.add(line)
    # One round in a thousand equals the sum of those before it, so a row must also end a run, or not be the only one.
    several = len(found) + (group[-1] is last and (match.is_summed_by(last) or block.is_summed_by(last))) > 1
    for line, ends_a_run, rows in found:
        like_a_round = line.round is not None or ((line.day or line.match) and rows < 4)
        if (ends_a_run or several) and not like_a_round:
            _drop(line, reading, report)
        elif ends_a_run or rows > 2:
            report.warn("sum_kept", _KEPT, row=line.number, option="rows")
    return [block, match]


def _decide_last(line: ScoreRow, runs: list[Run], reading: Reading, report: Report, *, said: bool, ruled: bool) -> None:
    summed, row = next((run for run in runs if run.is_summed_by(line)), None), line.number
    if said and (summed or reading.scores != Scores.RUNNING):
        # The last of running totals is the totals indeed, but also the last round.
        reading.rows[row] = Kind.SKIP
    elif reading.scores == Scores.RUNNING or (
        reading.scores == Scores.FINAL and (line.day or line.match or line.round)
    ):
        return
    elif summed and line.round is None:
        reading.rows[row] = Kind.TOTALS
        if not ruled:
            report.warn("totals_dropped", _DROPPED, row=row, option="last_row")
    elif summed and summed.rows > 2:
        report.refuse(problems.LastRowSums(row=row))
    elif summed:
        report.warn("sum_kept", _KEPT, row=row, option="last_row")
    for run in () if summed or said or line.round is not None else runs:
        if run.rows > 1 and (wrong := run.misses(line)) and (ruled or run.is_nearly_summed_by(line)):
            facts = {"name": line.places.columns[wrong[0]].title, "written": line.figures[wrong[0]]}
            report.refuse(problems.LastRowUnclear(row=row, **facts, sum=run.sums[wrong[0]]))
