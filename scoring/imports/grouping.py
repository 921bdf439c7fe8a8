"""From rows to matches: which rows belong together."""

from collections import Counter
from datetime import date
from itertools import pairwise, takewhile

from django.utils.translation import gettext_lazy as _

from scoring.imports import cell_values, problems, running_totals, totals
from scoring.imports.options import Options, Report
from scoring.imports.score_rows import ScoreRow
from scoring.imports.totals import Group

_SPLIT = _("The totals on row %(row)s were taken as the end of a match.")
_RESTART = _("The rounds start again on row %(row)s, so a new match was started there.")
_SAME_MATCH = _("The rounds start again on row %(row)s, but stay in one match. To part them, add a match column.")
_ROW_EACH = _("Every row has a match of its own. If that column numbers the rounds, list it in “ignore”.")
_STRAY = _("Row %(row)s makes a match by itself. If it belongs to another, correct its match column.")
_SEVERAL_DAYS = _("Row %(row)s has another date than its match, which keeps its first date.")


def into_matches(lines: list[ScoreRow], players: dict[int, str], options: Options, report: Report) -> list[Group]:
    groups = [part for group in _group(lines, report) for part in _split_at_restarts(group, report)]
    if not groups:
        raise problems.NoScores
    if len(groups) > 2 and all(group.name and len(group.lines) == 1 for group in groups):
        report.warn("match_a_row", _ROW_EACH, option="ignore")
    totals.mark_unlabelled(groups, players, options, report)
    _point_out_strays(groups, report)
    groups = [part for group in groups for part in _split_at_totals(group, report)]
    groups = _with_rounds(groups)
    if options.scores == "running":
        for group in groups:
            running_totals.to_round_scores(group)
    elif not options.scores:
        running_totals.refuse_if_likely(groups, report)
    _check_totals(lines, groups, players, options)
    return groups


def into_results(lines: list[ScoreRow], players: dict[int, str], options: Options, report: Report) -> list[Group]:
    """A match for each row. Rows of totals are checked as if each day were a match, since they add up the same way."""
    days: list[Group] = []
    day = None
    for line in lines:
        day = line.day or day
        if line.scores and not line.says_total and not (days and days[-1].day == day):
            days.append(Group("", day))
        if line.scores and days:
            days[-1].lines.append(line)
    last = _with_rounds(days)[-1].lines[-1]
    # A row with a date or a number of its own is a match, whatever it adds up to.
    if options.last_row == "totals" or not (last.day or last.match or last.number is not None):
        totals.mark_unlabelled(days, players, options, report)
    _check_totals(lines, days, players, options)
    return [Group("", group.day, [line]) for group in _with_rounds(days) for line in group.rounds]


def _check_totals(lines: list[ScoreRow], groups: list[Group], players: dict[int, str], options: Options) -> None:
    if not options.ignore_totals:
        on_top = takewhile(lambda line: line.says_total or not line.scores, lines)
        totals.check(groups, [line for line in on_top if line.says_total], players)


def _group(lines: list[ScoreRow], report: Report) -> list[Group]:
    """Group rows by the match column, else by date. A date or a match's name also applies to the rows below it."""
    named = [line.match for line in lines if line.match]
    written_once = all(before != after for before, after in pairwise(named))
    # If the first match's name comes up again, the games are numbered afresh each day.
    daily = any(before != after == named[0] for before, after in pairwise(named))
    known: dict[tuple[str, date | None], Group] = {}
    group, day, name = None, None, ""
    for line in lines:
        if line.says_total:
            if group:
                group.lines.append(line)
            continue
        same_day = line.day in (None, day)
        name = line.match or (name if (written_once and same_day) or not line.day else "")
        day = line.day or day
        if not line.scores:
            continue
        afresh = line.number == 1 or (daily and name == named[0])
        if not (group and name and name == group.name) or (afresh and day != group.day):
            group = known.setdefault((name, day), Group(name, day))
        elif not same_day and day and group.day and abs((day - group.day).days) > 1:
            report.warn("match_spans_days", _SEVERAL_DAYS, row=line.row)
        group.day = group.day or day
        group.lines.append(line)
    return list(known.values())


def _point_out_strays(groups: list[Group], report: Report) -> None:
    """Warn of a one-round match with no number on a day when the others are numbered: it is probably a typo."""
    numbered = {group.day for group in groups if cell_values.score(group.name) is not None}
    for group in groups:
        if group.day in numbered and cell_values.score(group.name) is None and len(rounds := group.rounds) == 1:
            report.warn("stray_row", _STRAY, row=rounds[0].row)


def _split_at_restarts(group: Group, report: Report) -> list[Group]:
    """Split a group where the round numbers restart at 1. If it has a name or a date, only warn."""
    parts = [Group(group.name, group.day)]
    previous = None
    for line in group.lines:
        if line.number == 1 and previous and (previous.number or 0) > 1:
            if group.name or group.day:
                report.warn("rounds_restart", _SAME_MATCH, row=line.row)
            else:
                report.warn("rounds_restart", _RESTART, row=line.row)
                parts.append(Group(group.name, group.day))
        parts[-1].lines.append(line)
        previous = line
    return parts


def _split_at_totals(group: Group, report: Report) -> list[Group]:
    """Split an unnamed match after each totals row, unless the round numbers or the next totals carry on."""
    if group.name:
        return [group]
    blocks = [Group("", group.day)]
    for line in group.lines:
        if blocks[-1].lines and blocks[-1].lines[-1].says_total and not line.says_total:
            blocks.append(Group("", group.day))
        blocks[-1].lines.append(line)
    parts = blocks[:1]
    so_far: totals.Sums = Counter()
    carried = False
    for above, block in pairwise(blocks):
        so_far.update(totals.sums(above.rounds))
        carried = _carries_on(block, so_far, carried=carried)
        if carried:
            parts[-1].lines += block.lines
        else:
            report.warn("split_at_totals", _SPLIT, row=above.lines[-1].row)
            parts.append(block)
            so_far.clear()
    return parts


def _carries_on(block: Group, so_far: totals.Sums, *, carried: bool) -> bool:
    if not block.totals:
        return carried or (block.lines[0].number or 0) > 1
    added = totals.sums(block.rounds)
    alone = not totals.misses(block.totals[0], added)
    added.update(so_far)
    return not alone and not totals.misses(block.totals[0], added)


def _with_rounds(groups: list[Group]) -> list[Group]:
    kept = [group for group in groups if group.rounds]
    if not kept:
        raise problems.NoScores
    return kept
