"""The rows of a workbook: .xlsx, .xls or .ods."""

import io
import time
from collections.abc import Iterator
from datetime import date
from typing import Any

from django.utils.translation import gettext_lazy as _
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rami.problems import Problem
from scoring.imports import cell_values, error_cells, grid, problems
from scoring.imports.grid import MOST_COLUMNS, Line, Row
from scoring.imports.options import Options
from scoring.imports.report import Report

# Seconds for looking through the sheets that are not imported, however large the file.
LONGEST_SEARCH = 2
_OTHER_SHEETS = _("Only the sheet “%(sheet)s” was read, and not: %(others)s.")


def read(raw: bytes, options: Options, report: Report) -> list[Row]:
    try:
        visible = error_cells.made_visible(raw) if raw.startswith(b"PK") else raw
        return _read(CalamineWorkbook.from_filelike(io.BytesIO(visible)), options, report)
    except (Problem, KeyboardInterrupt):
        raise
    except BaseException:
        # A damaged workbook can fail anywhere in the zip and XML layers. A panic in calamine is no `Exception`.
        raise problems.Unreadable from None


def _read(book: CalamineWorkbook, options: Options, report: Report) -> list[Row]:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    report.sheets = [sheet.name for sheet in sheets]
    if options.sheet and options.sheet not in report.sheets:
        raise problems.NoSuchSheet(sheet=options.sheet, sheets=", ".join(report.sheets))
    # Try hidden sheets last: they usually hold look-up lists and calculations.
    titles = [sheet.name for sheet in sorted(sheets, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)]
    give_up_at = time.monotonic() + LONGEST_SEARCH
    best: tuple[int, str, list[Row]] = 0, options.sheet, []
    for title in [options.sheet] if options.sheet else titles:
        if time.monotonic() > give_up_at:
            raise problems.TooManySheets(seconds=LONGEST_SEARCH)
        rows = grid.collect(_rows(book.get_sheet_by_name(title)))
        # One figure to a row may be names and scores, but also a list of rules, so look further.
        figures = max((sum(map(cell_values.looks_numeric, row.filled())) for row in rows if row.cells[1:]), default=0)
        if figures > best[0]:
            best = figures, title, rows
        if figures > 1:
            break
    _figures, report.sheet, rows = best
    if rows and not options.sheet and (others := _in_use(book, [each for each in titles if each != report.sheet])):
        report.warn("other_sheets", _OTHER_SHEETS, sheet=report.sheet, others=", ".join(others), option="sheet")
    return rows


def _in_use(book: CalamineWorkbook, titles: list[str]) -> list[str]:
    """The sheets that are not empty, or that there was no time to open."""
    give_up_at = time.monotonic() + LONGEST_SEARCH
    return [title for title in titles if time.monotonic() > give_up_at or book.get_sheet_by_name(title).start]


def _rows(sheet: CalamineSheet) -> Iterator[Line]:
    top, left = sheet.start or (0, 0)
    for number, cells in enumerate(sheet.to_python(skip_empty_area=True), top + 1):
        if cells.count("") < len(cells):
            yield number, [_text(cell) for cell in ([""] * left + cells)[: MOST_COLUMNS + 1]]


def _text(cell: Any) -> str:
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    if isinstance(cell, float):
        # Round as a spreadsheet displays it: a formula may give 29.999999999999996.
        return f"{cell:.12g}"
    return str(cell)
