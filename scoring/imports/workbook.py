"""The rows of an .xlsx workbook."""

import io
import time
from collections.abc import Iterator
from datetime import date
from typing import Any

from django.utils.translation import gettext_lazy as _
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rami.problems import Problem
from scoring.imports import cell_values, grid, problems, xlsx_cells
from scoring.imports.grid import Line, Row
from scoring.imports.options import MOST_COLUMNS, Options, Report

# Seconds for looking through the sheets that are not imported, however large the file.
LONGEST_SEARCH = 2
_OTHER_SHEETS = _("Only the sheet “%(sheet)s” was read. To import another (%(others)s), name it in “sheet”.")


def read(raw: bytes, options: Options, report: Report) -> list[Row]:
    try:
        return _read(CalamineWorkbook.from_filelike(io.BytesIO(xlsx_cells.made_visible(raw))), options, report)
    except (Problem, KeyboardInterrupt):
        raise
    except BaseException:
        # A damaged workbook can fail anywhere in the zip and XML layers. A panic in calamine is no `Exception`.
        raise problems.Unreadable from None


def _read(book: CalamineWorkbook, options: Options, report: Report) -> list[Row]:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if options.sheet and options.sheet not in (sheet.name for sheet in sheets):
        raise problems.NoSuchSheet(sheet=options.sheet, sheets=", ".join(sheet.name for sheet in sheets))
    # Try hidden sheets last: they usually hold look-up lists and calculations.
    titles = [sheet.name for sheet in sorted(sheets, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)]
    give_up_at = time.monotonic() + LONGEST_SEARCH
    for title in [options.sheet] if options.sheet else titles:
        if time.monotonic() > give_up_at:
            raise problems.TooManySheets(seconds=LONGEST_SEARCH)
        rows = grid.collect(_rows(book.get_sheet_by_name(title)))
        if any(sum(map(cell_values.looks_numeric, row.filled())) > 1 for row in rows):
            if not options.sheet and (others := _in_use(book, [each for each in titles if each != title])):
                report.warn("other_sheets", _OTHER_SHEETS, sheet=title, others=", ".join(others), option="sheet")
            return rows
    raise problems.NoScores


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
