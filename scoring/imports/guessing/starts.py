"""Where matches begin."""

from collections import Counter
from datetime import date
from itertools import pairwise

from django.utils.translation import gettext_lazy as _

from rami.rules import Rules
from scoring.imports.guessing import totals
from scoring.imports.options import Options
from scoring.imports.reading import Kind, Layout, Reading, Scores
from scoring.imports.report import Report
from scoring.imports.score_rows import ScoreRow

_WARNINGS = {
    "rounds_restart": _("The rounds start again on row %(row)s, so a new match was started there."),
    "split_at_totals": _("A new match was started on row %(row)s, since it comes after totals."),
    "split_at_gap": _("A new match was started on row %(row)s, since it comes after a gap."),
    "gap_ignored": _("Row %(row)s comes after a gap, but was kept in the same match."),
    "match_spans_days": _("Row %(row)s has another date than its match, which keeps its first date."),
    "past_the_target": _("All the rows were read as one match, which goes on after someone has 500 points."),
    "totals_restart": _("The running totals start again on row %(row)s, so a new match was started there."),
    "stray_row": _("Row %(row)s makes a match by itself."),
}

Group = list[ScoreRow]


def propose(lines: list[ScoreRow], reading: Reading, options: Options, report: Report) -> None:
    groups = _by_label(lines, reading, report)
    if not reading.names_in_rows:
        totals.mark_unlabelled(groups, reading, options, report)
    match_of = {row: first for group in groups for row, first in _split(group, reading, report).items()}
    reading.starts, current = {}, None
    for row in sorted(filter(reading.holds_scores, match_of)):
        if match_of[row] != current:
            reading.starts[row] = current = match_of[row]
    for [line, *others], [below, *_others] in pairwise(groups):
        # Among a day's numbered matches, one row with no number is probably a slip.
        if not others and not line.match.isdigit() and below.match.isdigit() and below.day in (line.day, None):
            _warn(report, "stray_row", line)
    if len(reading.starts) == 1 and reading.scores == Scores.ROUNDS and not lines[0].day:
        rounds = [line for line in lines if reading.holds_scores(line.number)]
        if not reading.names_in_rows and _passes_target(rounds[:-2]):
            _warn(report, "past_the_target", rounds[0])


def _warn(report: Report, code: str, line: ScoreRow) -> None:
    report.warn(code, _WARNINGS[code], row=line.number, option="rows")


def _by_label(lines: list[ScoreRow], reading: Reading, report: Report) -> list[Group]:
    """Group rows by the match column, else by date. A date or a match's name also applies to the rows below it."""
    named = [line.match for line in lines if line.match]
    written_once = all(before != after for before, after in pairwise(named))
    # If the first match's name comes up again, the games are numbered afresh each day.
    daily = any(before != after == named[0] for before, after in pairwise(named))
    are_results = reading.scores == Scores.FINAL
    groups: list[Group] = []
    known: dict[tuple[str, date | None], Group] = {}
    group: Group = []
    day: date | None = None
    name = ""
    for line in lines:
        kind = reading.rows.get(line.number)
        if kind != Kind.TOTALS:
            before, day_before, new_day = name, day, line.day not in (None, day)
            name = line.match or (name if (written_once and not new_day) or not line.day else "")
            day = line.day or day
            starts_afresh = are_results or line.round == 1 or (daily and name == named[0])
            apart = kind == Kind.SPLIT or (are_results and not reading.names_in_rows)
            # A named match may go on past midnight.
            goes_on = name and name == before and not apart and not (day_before and new_day and starts_afresh)
            if groups and (goes_on or kind == Kind.JOIN):
                known[name, day] = group
                if kind != Kind.JOIN and day and day_before and abs((day - day_before).days) > 1:
                    _warn(report, "match_spans_days", line)
            elif apart or (name, day) not in known:
                groups.append([])
                known[name, day] = groups[-1]
            group = known[name, day]
        group.append(line)
    return groups


def _split(group: Group, reading: Reading, report: Report) -> dict[int, int]:
    """The first row of each row's match."""
    one_row_each = reading.layout == Layout.ROW_PER_PLAYER or reading.scores == Scores.FINAL
    sorted_by_player = 2 * sum(a.player == b.player != "" for a, b in pairwise(group)) >= len(group)
    # A match column has the last word. A heading may stand over several matches.
    breaks = _breaks(group, reading, one_row_each) if group[0].under_heading or not group[0].match else {}
    first = previous = above = group[0]
    seen: set[str] = set()
    match_of = {}
    for line in (each for each in group if reading.holds_scores(each.number)):
        reason = breaks.get(line.number)
        if one_row_each and line.player in seen:
            reason = "same_name"
        elif line.round is not None and line.round == first.round != previous.round and not sorted_by_player:
            reason = "rounds_restart"
        elif (line.round or 0) > (first.round or 1):
            reason = None  # the round numbers go on
        elif reading.scores == Scores.RUNNING and _falls_back(above, line):
            reason = reason or "totals_restart"
        if reading.rows.get(line.number) == Kind.JOIN:
            seen = set()
        elif reason and seen:
            if reason in _WARNINGS and line.after != "titles":
                _warn(report, reason, line)
            if reason != "gap_ignored":
                first, seen = line, set()
        seen.add(line.player)
        match_of[line.number], above = first.number, line
        previous = previous if line.round is None else line
    return match_of


def _falls_back(above: ScoreRow, line: ScoreRow) -> bool:
    """Whether someone had won, and now nobody has half as much."""
    won = max(above.figures.values(), default=0)
    return not line.player and won >= Rules().target and 2 * max(line.figures.values(), default=0) < won


def _breaks(group: Group, reading: Reading, one_row_each: bool) -> dict[int, str]:
    """The rows that come under repeated titles, after totals or after a gap, each with what that suggests."""
    blocks = [group[:1]]
    for previous, line in pairwise(group):
        if reading.holds_scores(line.number) and (line.after or not reading.holds_scores(previous.number)):
            blocks.append([])
        blocks[-1].append(line)
    # Without a date, a gap may be a stray empty line. It is not, if the rows hold more than one match's worth.
    gap = "split_at_gap" if len(blocks) > 1 and (group[0].day or _passes_target(group[:-1])) else "gap_ignored"
    found = {}
    for above, block in pairwise(blocks):
        if block[0].after == "titles":
            found[block[0].number] = "titles"
        elif not reading.holds_scores(above[-1].number):
            if not totals.carry_on(block, reading):
                found[block[0].number] = "split_at_totals"
        elif one_row_each and len(above) > 1 < len(block):
            found[block[0].number] = "other_players"
        # Some people leave a line empty after each round, so both sides must have several.
        elif all(len({line.player for line in side}) < len(side) for side in (above, block)):
            found[block[0].number] = gap
    return found


def _passes_target(lines: Group) -> bool:
    added: Counter[tuple[str, int]] = Counter()
    for line in lines:
        added.update({(line.player, position): figure for position, figure in line.figures.items()})
    return max(added.values(), default=0) >= Rules().target
