"""Parsing each row below the header: its scores, its date and its labels."""

import re
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import Any

from django.utils.translation import gettext_lazy as _

from rami.rules.tally import HIGHEST_SCORE
from scoring.exports.csv_conventions import is_result
from scoring.imports import cell_values, column_hints, problems
from scoring.imports.columns import Layout
from scoring.imports.grid import Row, letter
from scoring.imports.options import Options, Report
from scoring.models import HIGHEST_TOTAL

_SKIPPED = _("Row %(row)s holds no score and was skipped: “%(value)s”.")
_SUMMARY = _("Row %(row)s (“%(value)s”) is not a round, and was skipped.")
_LABELLED = _("Row %(row)s is labelled “%(value)s”, and was read as a round.")
_SUM_FORMULA = re.compile(r"=(?:sum|somme|subtotal)\([a-z]+\d+:", re.I)
_DAY_FIRST = _(
    "Dates like “%(value)s” were read day first. If the month comes first, set “date_order” to “month_first”."
)
_MONTH_FIRST = _(
    "Dates like “%(value)s” were read month first. If the day comes first, set “date_order” to “day_first”."
)


@dataclass(slots=True)
class ScoreRow:
    row: int
    scores: dict[int, int]  # by column; whoever is missing sat out
    says_total: bool = False
    under_divider: bool = False
    after_a_gap: bool = False
    number: int | None = None
    day: date | None = None
    match: str = ""
    dealer: str = ""
    note: str = ""


def read(layout: Layout, options: Options, report: Report) -> list[ScoreRow]:
    """Parse the rows. Those without scores are kept too: a date or a match's name may be on a row of its own."""
    lines: list[ScoreRow] = []
    dated = []
    ruled = False
    outer: dict[int, str] = {}
    headings = [row for row in layout.above[-2:] if _is_heading(row, layout)]
    for row in headings + layout.body:
        if cell_values.is_divider(row.cells):
            ruled = bool(lines)
            continue
        if line := _read_row(row, layout, options, report):
            line.under_divider, line.after_a_gap = ruled, bool(lines) and row.number > lines[-1].row + 1
            line.match = line.match or ("" if line.says_total else _match(row, layout, outer))
            lines.append(line)
            if not line.says_total and (column := _date_column(row, layout)) is not None:
                dated.append((line, row, column))
        ruled = False
    if dated:
        _date(dated, layout, options, report)
    return lines


def _read_row(row: Row, layout: Layout, options: Options, report: Report) -> ScoreRow | None:
    if _is_heading(row, layout):
        text = row.cells[-1]
        return ScoreRow(row.number, {}, match="" if cell_values.day(text) else cell_values.fold(text))
    if _repeats_names(row, layout):
        return None
    if _says_total(row, layout):
        return ScoreRow(row.number, _totals(row, layout, options), says_total=True)
    label = next((cell for cell in _labels(row, layout) if cell), "")
    if _number(row, layout) is None and cell_values.says_summary(label):
        report.warn("row_skipped", _SUMMARY, row=row.number, value=label)
        return None
    if _is_remark(row, layout):
        report.warn("row_skipped", _SKIPPED, row=row.number, value=row.filled()[0][:60])
        return None
    line = _line(row, layout, options)
    if line.scores and (label := row.cell(layout.roles.get("round"))) and not any(map(str.isdigit, label)):
        report.warn("row_labelled", _LABELLED, row=row.number, value=label[:40])
    return line


def _is_heading(row: Row, layout: Layout) -> bool:
    """Whether the row is just a date or a name like "Game 2", in a sheet that has no column for that."""
    *others, text = row.filled()
    if cell_values.looks_numeric(text) or (
        others and [cell_values.fold(cell).rstrip(" :") for cell in others] != ["date"]
    ):
        return False
    if cell_values.day(text):
        return "date" not in layout.roles and cell_values.is_only_a_day(text)
    return not layout.match_columns and column_hints.numbered_role(text) == "match"


def _date_column(row: Row, layout: Layout) -> int | None:
    if _is_heading(row, layout):
        return len(row.cells) - 1 if cell_values.day(row.cells[-1]) else None
    column = layout.roles.get("date")
    return None if cell_values.is_absent(row.cell(column)) else column


def _repeats_names(row: Row, layout: Layout) -> bool:
    """Whether the row repeats the header. Refuses changed names, which would give scores to the wrong people."""
    filled = row.filled()
    if sum(cell_values.score(cell) is not None for cell in filled) > 1:
        return False
    if cell_values.are_units(filled):
        return True
    names = [cell_values.fold(name) for name in layout.players.values()]
    over = [cell_values.fold(row.cell(column)).lstrip("'") for column in layout.players]
    words = cell_values.fold(filled[0]).split() if len(filled) == 1 else []
    if over == names or [word for word in words if word in names] == names == words[-len(names) :]:
        return True
    known = sum(cell in names for cell in words or over)
    # A single cell lists names if it has a capitalised word for each player. "Anne wins" does not.
    listed = len(words) == len(names) and filled[0].istitle() and row is not layout.body[-1]
    if (known > 1 and known == len(words)) or (known and (listed or (not words and all(over)))):
        raise problems.NamesChange(row=row.number)
    return False


def _labels(row: Row, layout: Layout) -> list[str]:
    """The cells that may hold a label such as "Total": up to the first score, except match, notes and dealer."""
    prose = (*layout.match_columns, layout.roles.get("notes"), layout.roles.get("dealer"))
    return [cell for column, cell in enumerate(row.cells[: min(layout.players) + 1]) if column not in prose]


def _number(row: Row, layout: Layout) -> int | None:
    return cell_values.ordinal(row.cell(layout.roles.get("round")) or row.cell(layout.roles.get("id")))


def _says_total(row: Row, layout: Layout) -> bool:
    labels = _labels(row, layout)
    if any(map(cell_values.says_only_total, labels)):
        return True
    if _number(row, layout) is not None:
        return False
    if any(map(cell_values.says_total, labels)) or any(map(cell_values.says_only_total, row.filled())):
        return True
    return all(_SUM_FORMULA.match(row.cell(column)) for column in layout.players)


def _totals(row: Row, layout: Layout, options: Options) -> dict[int, int]:
    """A totals row's numbers by column. If its label has shifted them, they are matched to the players in order."""
    for column in () if options.ignore_totals else layout.players:
        cell = row.cell(column)
        if cell_values.looks_numeric(cell) and cell_values.score(cell) is None and not cell.startswith("="):
            raise problems.BadScore(**_at(row, column, layout))
    figures = [score for cell in row.cells if (score := cell_values.score(cell)) is not None]
    by_column = {
        column: score for column in layout.players if (score := cell_values.score(row.cell(column))) is not None
    }
    if len(by_column) < len(figures) == len(layout.players):
        return dict(zip(layout.players, figures, strict=True))
    return by_column


def _is_remark(row: Row, layout: Layout) -> bool:
    """Whether the row is only a piece of text, such as a footer."""
    text, *others = row.filled()
    column = len(row.cells) - 1
    if others or column > min(layout.players) or column in (*layout.match_columns, layout.roles.get("notes")):
        return False
    if cell_values.is_only_a_day(text) or cell_values.is_absent(text) or cell_values.looks_numeric(text):
        return False
    # Two numbers in a row are probably scores typed with another separator: refuse rather than skip them.
    if any(map(all, pairwise(cell_values.score(word) is not None for word in re.split(r"[\s,;|]+", text)))):
        raise problems.Unaligned(row=row.number)
    return sum(map(str.isalpha, text)) > 3


def _line(row: Row, layout: Layout, options: Options) -> ScoreRow:
    scores, note = {}, _prose(row.cell(layout.roles.get("notes")))
    highest = HIGHEST_TOTAL if options.scores == "final" or (note and is_result(note)) else HIGHEST_SCORE
    for column, cell in enumerate(row.cells):
        if not cell or column not in layout.players:
            continue
        score = cell_values.score(cell)
        if score is not None and abs(score) <= highest:
            scores[column] = score
        elif not cell_values.is_absent(cell):
            problem = problems.Uncalculated if cell.startswith("=") else problems.BadScore
            raise problem(**_at(row, column, layout))
    return ScoreRow(
        row.number,
        scores,
        number=_number(row, layout),
        dealer=_prose(row.cell(layout.roles.get("dealer"))),
        note=note,
    )


def _match(row: Row, layout: Layout, outer: dict[int, str]) -> str:
    """The row's match name, normalised ("Final" is "final", 1.0 is 1). `outer` fills blank cells from rows above."""
    cells = {column: cell for column in layout.match_columns if not cell_values.is_absent(cell := row.cell(column))}
    if not cells:
        return ""
    outer |= cells
    parts = [outer.get(column, "") for column in layout.match_columns]
    return " / ".join(
        cell_values.fold(part) if cell_values.score(part) is None else str(cell_values.score(part)) for part in parts
    )


def _prose(cell: str) -> str:
    """A cell's text, without the apostrophe that our export puts before anything that looks like a formula."""
    return "" if cell in ("", "-") else re.sub(r"^'(?=['=+\-@])", "", cell)


def _at(row: Row, column: int, layout: Layout) -> dict[str, Any]:
    name = layout.titles[column] if column < len(layout.titles) else ""
    return {"row": row.number, "column": letter(column), "name": name, "value": row.cell(column)[:40]}


def _date(dated: list[tuple[ScoreRow, Row, int]], layout: Layout, options: Options, report: Report) -> None:
    """Set each row's date. One order of day and month holds for the sheet, so a single 23/4 settles every 3/4."""
    days = []
    for _read, row, column in dated:
        if (day := cell_values.day(row.cell(column), serial=True)) is None:
            raise problems.BadDate(**_at(row, column, layout))
        days.append(day)
    order = options.date_order or _likelier(days)
    doubtful = ""
    for (line, row, column), day in zip(dated, days, strict=True):
        line.day = getattr(day, order)
        if line.day is None:
            raise problems.MixedDates(**_at(row, column, layout))
        if not doubtful and day.day_first != day.month_first:
            doubtful = row.cell(column)[:40]
    if doubtful and not options.date_order and all(all(day) for day in days):
        message = _DAY_FIRST if order == "day_first" else _MONTH_FIRST
        report.warn("ambiguous_dates", message, value=doubtful, option="date_order")


def _likelier(days: list[cell_values.Day]) -> str:
    """ "day_first" or "month_first": whichever makes more dates valid or, on a tie, puts more of them in sequence."""

    def faults(order: str) -> tuple[int, int]:
        read = [getattr(day, order) for day in days]
        return read.count(None), sum(after < before for before, after in pairwise(filter(None, read)))

    return min(cell_values.Day._fields, key=faults)
