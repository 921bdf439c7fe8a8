"""Each row of the sheet's body, read: its scores, its date and its labels."""

from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from django.utils.translation import gettext_lazy as _

from rami.rules.tally import HIGHEST_SCORE
from scoring.sheets import problems, values
from scoring.sheets.columns import Layout
from scoring.sheets.grid import Row, letter
from scoring.sheets.options import Options, Report

_SKIPPED = _("Row %(row)s holds no score and was skipped: “%(value)s”.")
_DAY_FIRST = _(
    "Dates like “%(value)s” were read day first. If the month comes first, set “date_order” to “month_first”."
)
_MONTH_FIRST = _(
    "Dates like “%(value)s” were read month first. If the day comes first, set “date_order” to “day_first”."
)


@dataclass(slots=True)
class Line:
    row: int
    scores: dict[int, int]  # by column; whoever is missing sat out
    says_total: bool = False
    under_a_rule: bool = False
    numbered: bool = False
    day: date | None = None
    match: str = ""
    dealer: str = ""
    note: str = ""


def read(layout: Layout, options: Options, report: Report) -> list[Line]:
    """Rows without scores are kept too: a date or a match's name may stand on a row of its own."""
    lines: list[Line] = []
    dated = []
    ruled = False
    for row in layout.body:
        if values.is_rule(row.cells):
            ruled = bool(lines)
            continue
        if _says_total(row, layout):
            lines.append(Line(row.number, _totals(row, layout), says_total=True))
        elif _is_remark(row, layout):
            report.warn("row_skipped", _SKIPPED, row=row.number, value=" ".join(filter(None, row.cells))[:60])
        else:
            lines.append(_line(row, layout, ruled))
            if not values.is_absent(row.cell(layout.roles.get("date"))):
                dated.append((lines[-1], row))
        ruled = False
    if dated:
        _date(dated, layout, options, report)
    return lines


def _says_total(row: Row, layout: Layout) -> bool:
    """A note that begins with "final" does not make its round a total."""
    has_number = any(values.score(row.cell(layout.roles.get(role))) is not None for role in ("round", "id"))
    notes = layout.roles.get("notes")
    return not has_number and any(
        values.says_total(cell) and (column != notes or values.fold(cell) in ("total", "totals", "totaux"))
        for column, cell in enumerate(row.cells)
        if column <= min(layout.players) or values.fold(cell).startswith("tot")
    )


def _totals(row: Row, layout: Layout) -> dict[int, int]:
    """A label in a player's column, or one that stands for several empty cells, has moved the figures along."""
    figures = [score for cell in row.cells if (score := values.score(cell)) is not None]
    by_column = {column: score for column in layout.players if (score := values.score(row.cell(column))) is not None}
    if len(by_column) < len(figures) == len(layout.players):
        return dict(zip(layout.players, figures, strict=True))
    return by_column


def _is_remark(row: Row, layout: Layout) -> bool:
    """Words alone in the first cell, such as a footer."""
    first = row.cells[0]
    labels = (layout.roles.get("match"), layout.roles.get("notes"))
    wordy = sum(map(str.isalpha, first)) > 3 and not values.day(first) and not values.is_absent(first)
    return wordy and 0 not in labels and len(row.cells) == 1


def _line(row: Row, layout: Layout, ruled: bool) -> Line:
    scores = {}
    for column, name in layout.players.items():
        cell = row.cell(column)
        score = values.score(cell)
        if score is not None and abs(score) <= HIGHEST_SCORE:
            scores[column] = score
        elif not values.is_absent(cell):
            raise problems.BadScore(row=row.number, column=letter(column), name=name, value=cell[:40])
    role = layout.roles.get
    return Line(
        row.number,
        scores,
        under_a_rule=ruled,
        numbered=bool(row.cell(role("round")) or row.cell(role("id"))),
        match=row.cell(role("match")),
        dealer=row.cell(role("dealer")),
        note=row.cell(role("notes")),
    )


def _date(dated: list[tuple[Line, Row]], layout: Layout, options: Options, report: Report) -> None:
    """One order holds for the whole column, so a single 23/4 settles every 3/4."""
    column = layout.roles["date"]

    def at(row: Row) -> dict[str, object]:
        return {
            "row": row.number,
            "column": letter(column),
            "name": layout.titles[column],
            "value": row.cell(column)[:40],
        }

    days = []
    for _read, row in dated:
        if (day := values.day(row.cell(column), serial=True)) is None:
            raise problems.BadDate(**at(row))
        days.append(day)
    order = options.date_order or _likelier(days)
    for (line, row), day in zip(dated, days, strict=True):
        line.day = getattr(day, order)
        if line.day is None:
            raise problems.MixedDates(**at(row))
    doubtful = next((row for (_read, row), day in zip(dated, days, strict=True) if day[0] != day[1]), None)
    if doubtful and not options.date_order and all(all(day) for day in days):
        message = _DAY_FIRST if order == "day_first" else _MONTH_FIRST
        report.warn("ambiguous_dates", message, value=doubtful.cell(column)[:40], option="date_order")


def _likelier(days: list[values.Day]) -> str:
    """The order under which most dates exist, then that under which they follow each other."""

    def faults(order: str) -> tuple[int, int]:
        read = [getattr(day, order) for day in days]
        return read.count(None), sum(after < before for before, after in pairwise(filter(None, read)))

    return min(values.Day._fields, key=faults)
