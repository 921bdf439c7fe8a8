"""From rows to matches: which rows belong together, and which are not rounds at all."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from typing import Any

from django.utils.translation import gettext_lazy as _

from scoring.sheets import problems
from scoring.sheets.lines import Line
from scoring.sheets.options import Options, Report

_DROPPED = _("Row %(row)s adds up the rows above it, so it was taken as totals. If it is a round, set “last_row”.")
_KEPT = _("Row %(row)s adds up the rows above it, but is labelled like a round and was kept as one.")
_SPLIT = _("The totals on row %(row)s were taken as the end of a match.")
_ROW_EACH = _("Every row has a match of its own. If that column numbers the rounds, list it in “ignore”.")


@dataclass
class Group:
    """The rows of one match."""

    name: str
    day: date | None
    rounds: list[Line] = field(default_factory=list)
    totals: list[Line] = field(default_factory=list)


def into_matches(lines: list[Line], players: dict[int, str], options: Options, report: Report) -> list[Group]:
    groups = _group(lines, report)
    if not groups:
        raise problems.NoScores
    if len(groups) > 2 and all(group.name and len(group.rounds) == 1 for group in groups):
        report.warn("match_a_row", _ROW_EACH, option="ignore")
    if options.scores == "running":
        for group in groups:
            _undo_running(group)
    _drop_unlabelled_totals(groups, players, options, report)
    groups = [group for group in groups if group.rounds]
    if not options.scores:
        _refuse_if_running(groups)
    if not options.ignore_totals:
        _check_totals(groups, players)
    return groups


def _group(lines: list[Line], report: Report) -> list[Group]:
    """By the match column, else by date. A date or a name written once holds for the rows below it."""
    named = [line.match for line in lines if line.match]
    written_once = all(before != after for before, after in pairwise(named))
    groups: list[Group] = []
    known: dict[tuple[str, date | None], Group] = {}
    group, day, name = None, None, ""
    for line in lines:
        if line.says_total:
            if group:
                group.totals.append(line)
            continue
        same_day = line.day in (None, day)
        name = line.match or (name if (written_once and same_day) or not line.day else "")
        day = line.day or day
        if not line.scores:
            continue
        if group and group.totals and not name and (group.name, group.day) == (name, day):
            report.warn("split_at_totals", _SPLIT, row=group.totals[-1].row)
            group = known[name, day] = Group(name, day)
            groups.append(group)
        elif not (group and name and name == group.name):
            # Game 1 of another evening is another match.
            if (name, day) not in known:
                groups.append(known.setdefault((name, day), Group(name, day)))
            group = known[name, day]
        group.rounds.append(line)
    return groups


def _sums(lines: Iterable[Line]) -> Counter[int]:
    sums: Counter[int] = Counter()
    for line in lines:
        sums.update(line.scores)
    return sums


def _misses(line: Line, sums: Counter[int]) -> list[int]:
    return [column for column, written in line.scores.items() if written != sums[column]]


def _facts(line: Line, sums: Counter[int], players: dict[int, str]) -> dict[str, Any]:
    column = _misses(line, sums)[0]
    return {"row": line.row, "name": players[column], "written": line.scores[column], "sum": sums[column]}


def _undo_running(group: Group) -> None:
    reached: dict[int, int] = {}
    for line in group.rounds:
        totals = line.scores
        line.scores = {column: total - reached.get(column, 0) for column, total in totals.items()}
        reached |= totals


def _drop_unlabelled_totals(groups: list[Group], players: dict[int, str], options: Options, report: Report) -> None:
    everything = [line for group in groups for line in group.rounds]
    last = max(everything, key=lambda line: line.row)
    for group in groups:
        *above, line = group.rounds
        if line is last and options.last_row:
            if options.last_row == "totals":
                group.rounds.pop()
            continue
        readings = [above, [each for each in everything if each is not line]] if line is last else [above]
        sums = [_sums(rows) for rows in readings if len(rows) > 1]
        if group.totals or options.scores == "running" or not sums or not any(line.scores.values()):
            continue
        closest = min(sums, key=lambda each: len(_misses(line, each)))
        hits = sum(bool(written) and written == closest[column] for column, written in line.scores.items())
        exact = not _misses(line, closest) and all(column in line.scores for column in +closest | -closest)
        labelled = line.numbered or (line is not last and bool(line.day or line.match))
        if exact and labelled:
            report.warn("sum_kept", _KEPT, row=line.row)
        elif exact:
            line.says_total = True
            group.totals.append(group.rounds.pop())
            if not line.under_a_rule:
                report.warn("totals_dropped", _DROPPED, row=line.row, option="last_row")
        elif line is last and not labelled and _misses(line, closest) and _nearly(line, hits, above):
            raise problems.LastRowUnclear(**_facts(line, closest, players))


def _nearly(line: Line, hits: int, above: list[Line]) -> bool:
    """Set apart by a rule, or right for too many players to be chance."""
    set_apart = line.under_a_rule and not any(each.under_a_rule for each in above)
    return set_apart or 2 * hits > len(line.scores) or (2 * hits == len(line.scores) and len(above) > 3)


def _refuse_if_running(groups: list[Group]) -> None:
    """Round scores jump about. Running totals mostly climb, by steps that are small beside them."""
    judged = [group for group in groups if len(group.rounds) > 2]
    climbing = [group for group in judged if _climbs(group)]
    if 2 * len(climbing) > len(judged):
        raise problems.MaybeRunning(row=climbing[0].rounds[0].row)


def _climbs(group: Group) -> bool:
    if any(line.scores and not _misses(line, _sums(group.rounds)) for line in group.totals):
        return False
    columns = [[line.scores[c] for line in group.rounds if c in line.scores] for c in _sums(group.rounds)]
    steps = [after - before for column in columns for before, after in pairwise([0, *column])]
    figures = [abs(figure) for column in columns for figure in column]
    first, last = (sum(column[end] for column in columns) for end in (0, -1))
    rises, falls = sum(step for step in steps if step > 0), -sum(step for step in steps if step < 0)
    return max(figures) >= 120 and last > 1.5 * first and rises > 3 * falls and rises + falls < 0.7 * sum(figures)


def _check_totals(groups: list[Group], players: dict[int, str]) -> None:
    """A totals row sums its match so far, or the whole sheet so far."""
    whole: Counter[int] = Counter()
    for group in groups:
        own: Counter[int] = Counter()
        for line in sorted(group.rounds + group.totals, key=lambda each: each.row):
            if not line.says_total:
                own.update(line.scores)
                whole.update(line.scores)
            elif _misses(line, own) and _misses(line, whole):
                closest = own if len(_misses(line, own)) <= len(_misses(line, whole)) else whole
                raise problems.TotalsMismatch(**_facts(line, closest, players))
