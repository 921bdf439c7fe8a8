"""The rows of an .xlsx workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date
from typing import Any

import openpyxl
from django.utils.translation import gettext_lazy as _

from rami.problems import Problem
from scoring.imports import cell_values, grid, problems
from scoring.imports.grid import Row
from scoring.imports.options import MOST_COLUMNS, Options, Report

MOST_UNPACKED = 64 * 1024 * 1024  # bytes, against zip bombs
_LAST_ROW = 1_048_576
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_OTHER_SHEETS = _("Only the sheet “%(sheet)s” was read. To import another (%(others)s), name it in “sheet”.")


def read(raw: bytes, options: Options, report: Report) -> list[Row]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _read(raw, options, report)
    except Problem:
        raise
    except Exception:
        # A damaged workbook can fail anywhere in the zip, XML and openpyxl layers.
        raise problems.Unreadable from None


def _read(raw: bytes, options: Options, report: Report) -> list[Row]:
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        # zipfile never yields more than a member's stated size, so the sum is a true bound.
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
            raise problems.TooBigUnpacked(mib=MOST_UNPACKED // 2**20)
        sheets = (name for name in archive.namelist() if name.endswith(".xml") and "worksheets/" in name)
        has_formulas = any(_FORMULA.search(archive.read(name)) for name in sheets)
    book = openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
    formulas = openpyxl.load_workbook(io.BytesIO(raw), read_only=True) if has_formulas else None
    titles = [sheet.title for sheet in book.worksheets]
    if options.sheet and options.sheet not in titles:
        raise problems.NoSuchSheet(sheet=options.sheet, sheets=", ".join(titles))
    # Try hidden sheets last: they usually hold look-up lists and calculations.
    titles.sort(key=lambda title: book[title].sheet_state != "visible")
    for title in [options.sheet] if options.sheet else titles:
        rows = grid.collect(_rows(book[title], formulas[title] if formulas else None))
        if any(sum(map(cell_values.looks_numeric, row.filled())) > 1 for row in rows):
            others = [] if options.sheet else [each for each in titles if each != title and _in_use(book[each])]
            if others:
                report.warn("other_sheets", _OTHER_SHEETS, sheet=title, others=", ".join(others), option="sheet")
            return rows
    raise problems.NoScores


def _in_use(sheet: Any) -> bool:
    return next(_rows(sheet, None), None) is not None


def _rows(sheet: Any, formulas: Any) -> Iterator[tuple[int, list[str]]]:
    written = _cells(formulas, values_only=True) if formulas else None
    for number, cells in enumerate(_cells(sheet, values_only=not written), 1):
        if number > _LAST_ROW:
            raise problems.Unreadable
        if written:
            sources = next(written)
            cells = [None if each is None else _result(cell, each) for cell, each in zip(cells, sources, strict=True)]
        if cells.count(None) < len(cells):
            yield number, ["" if cell is None else _text(cell) for cell in cells]


def _cells(sheet: Any, *, values_only: bool) -> Iterator[Any]:
    # The size that a workbook states for a sheet is often wrong, and would hide rows.
    sheet.reset_dimensions()
    rows: Iterator[Any] = sheet.iter_rows(max_col=MOST_COLUMNS + 1, values_only=values_only)
    return rows


def _result(cell: Any, source: Any) -> Any:
    """A cell's value. A formula with no saved result comes back as its text, so that it is not read as a blank."""
    if cell.value is not None or cell.data_type == "str":
        return cell.value
    return source if isinstance(source, str) else getattr(source, "text", None) or "=TABLE()"


def _text(cell: Any) -> str:
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    if isinstance(cell, float):
        # Round as a spreadsheet displays it: a formula may give 29.999999999999996.
        return f"{cell:.12g}"
    return str(cell)
