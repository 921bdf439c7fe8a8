"""Rows that add up other rows: finding those that have no label, and checking them all."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from django.utils.translation import gettext_lazy as _

from scoring.imports import problems
from scoring.imports.options import Options, Report
from scoring.imports.score_rows import ScoreRow

_DROPPED = _("Row %(row)s adds up the rows above it, so it was taken as totals. If it is a round, set “last_row”.")
_DROPPED_INSIDE = _("Row %(row)s adds up the rows above it, so it was taken as totals. If it is a round, number it.")
_KEPT = _("Row %(row)s adds up the rows above it, but is labelled like a round and was kept as one.")
_KEPT_INSIDE = _("Row %(row)s adds up the rows above it, but was kept as a round. If it is not one, label it “Total”.")

Sums = Counter[int]


@dataclass(slots=True)
class Group:
    """The rows of one match."""

    name: str
    day: date | None
    lines: list[ScoreRow] = field(default_factory=list)

    @property
    def rounds(self) -> list[ScoreRow]:
        return [line for line in self.lines if not line.says_total]

    @property
    def totals(self) -> list[ScoreRow]:
        return [line for line in self.lines if line.says_total]


def sums(lines: Iterable[ScoreRow]) -> Sums:
    added: Sums = Counter()
    for line in lines:
        _add(line, added)
    return added


def _add(line: ScoreRow, *running_sums: Sums) -> None:
    for added in running_sums:
        for column, score in line.scores.items():
            added[column] = added.get(column, 0) + score


def misses(line: ScoreRow, added: Sums) -> list[int]:
    return [column for column, written in line.scores.items() if written != added[column]]


def _equals(line: ScoreRow, added: Sums) -> bool:
    return (
        not misses(line, added)
        and any(line.scores.values())
        and all(column in line.scores for column, figure in added.items() if figure)
    )


def _facts(line: ScoreRow, added: Sums, players: dict[int, str]) -> dict[str, Any]:
    column = misses(line, added)[0]
    return {"row": line.row, "name": players[column], "written": line.scores[column], "sum": added[column]}


def mark_unlabelled(groups: list[Group], players: dict[int, str], options: Options, report: Report) -> None:
    last = max((line for group in groups for line in group.lines), key=lambda line: line.row)
    if options.last_row == "totals":
        # The user says that this row is totals. If it has no label, drop its numbers, so that they are not checked.
        last.scores, last.says_total = last.scores if last.says_total else {}, True
    kept = last if options.last_row == "round" else None
    if options.scores == "running":
        return
    for group in groups:
        _mark_inside(group, kept, report)
        if group.lines[-1] is not last:
            _mark_end_of_match(group, report)
    if not last.says_total and last is not kept:
        _mark_end_of_sheet(last, groups, players, report)


def _mark_inside(group: Group, kept: ScoreRow | None, report: Report) -> None:
    """Mark unlabelled totals rows within a match.

    One round in a thousand equals the sum of those before it, so a row also needs a line above it, a gap below it, or
    another such row in the match.
    """
    found: list[tuple[ScoreRow, bool, int]] = []
    whole: Sums = Counter()
    block: Sums = Counter()
    count = in_block = 0
    for line, following in zip(group.lines, [*group.lines[1:], None], strict=True):
        adds_up = in_block and ((count > 1 and _equals(line, whole)) or (in_block > 1 and _equals(line, block)))
        if adds_up and not line.says_total and line.number is None and line is not kept:
            found.append((line, line.under_divider or bool(following and following.after_a_gap), count))
        elif not line.says_total:
            _add(line, whole, block)
            count, in_block = count + 1, in_block + 1
            continue
        block, in_block = Counter(), 0
    for line, set_apart, above in found:
        if len(found) == 1 and line is group.lines[-1]:
            break
        if set_apart or len(found) > 1:
            line.says_total = True
            report.warn("totals_dropped", _DROPPED_INSIDE, row=line.row)
        elif above > 2:
            report.warn("sum_kept", _KEPT_INSIDE, row=line.row)


def _last_block(group: Group) -> list[ScoreRow]:
    """The rounds before a match's last row, back to any totals."""
    start = max((index + 1 for index, line in enumerate(group.lines) if line.says_total), default=0)
    return group.lines[start:-1]


def _mark_end_of_match(group: Group, report: Report) -> None:
    line, above = group.lines[-1], _last_block(group)
    if len(above) < 2 or not _equals(line, sums(above)):
        return
    if line.number is not None or ((line.day or line.match) and len(above) < 4):
        report.warn("sum_kept", _KEPT, row=line.row)
    else:
        line.says_total = True
        report.warn("totals_dropped", _DROPPED_INSIDE, row=line.row)


def _mark_end_of_sheet(line: ScoreRow, groups: list[Group], players: dict[int, str], report: Report) -> None:
    """Decide whether the sheet's last row is unlabelled totals, of its own match or of the whole sheet."""
    own = _last_block(next(group for group in groups if group.lines[-1] is line))
    everything = [each for group in groups for each in group.rounds if each is not line]
    readings = [(rows, sums(rows)) for rows in (own, everything) if len(rows) > 1]
    if not readings:
        return
    above, added = min(readings, key=lambda reading: len(misses(line, reading[1])))
    if not _equals(line, added):
        if line.number is None and misses(line, added) and _nearly(line, above, added):
            raise problems.LastRowUnclear(**_facts(line, added, players))
    elif line.number is None:
        line.says_total = True
        if not line.under_divider:
            report.warn("totals_dropped", _DROPPED, row=line.row, option="last_row")
    elif len(above) > 2:
        raise problems.LastRowSums(row=line.row)
    else:
        report.warn("sum_kept", _KEPT, row=line.row, option="last_row")


def _nearly(line: ScoreRow, above: list[ScoreRow], added: Sums) -> bool:
    """Whether the row looks like totals with a mistake in them.

    It does if it is under a line, is right for too many players to be chance, or is near the sums and larger than any
    round.
    """
    if line.under_divider and not any(each.under_divider for each in above):
        return True
    hits = sum(bool(written) and written == added[column] for column, written in line.scores.items())
    if 2 * hits > len(line.scores) or (2 * hits == len(line.scores) and len(above) > 3):
        return True
    error = sum(abs(written - added[column]) for column, written in line.scores.items())
    return len(above) > 2 and 4 * error < _size(line) and _size(line) > 1.25 * max(map(_size, above))


def _size(line: ScoreRow) -> int:
    return sum(map(abs, line.scores.values()))


def check(groups: list[Group], on_top: list[ScoreRow], players: dict[int, str]) -> None:
    """Check that each totals row sums its match so far, the rows since the last totals, its day, or the sheet."""
    if not on_top and not any(group.totals for group in groups):
        return
    whole: Sums = Counter()
    days: dict[date | None, Sums] = {}
    for group in groups:
        own: Sums = Counter()
        block: Sums = Counter()
        readings = (own, block, days.setdefault(group.day, Counter()), whole)
        for line in group.lines:
            if line.says_total:
                _check(line, readings, players)
                block.clear()
            else:
                _add(line, *readings)
    first = sums(groups[0].rounds)
    for line in on_top:
        _check(line, (whole, first), players)


def _check(line: ScoreRow, readings: Iterable[Sums], players: dict[int, str]) -> None:
    closest = min(readings, key=lambda added: len(misses(line, added)))
    if misses(line, closest):
        raise problems.TotalsMismatch(**_facts(line, closest, players))
