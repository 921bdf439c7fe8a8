"""A file as numbered rows of text cells."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from scoring.imports import problems

MOST_ROWS = 100_000
MOST_COLUMNS = 100
# Rows allowed on top of MOST_ROWS, for a title, the names and the totals.
_SPARE_ROWS = 50
# The longest note, and the mark that our export may put before it.
_LONGEST_CELL = 2_050
_UNPRINTABLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufeff\u200b]")


# A row as it is in the file: its number and its cells.
Line = tuple[int, list[str]]


class Row(NamedTuple):
    number: int
    cells: list[str]
    width: int  # the number of cells in the file, counting empty ones at the end

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def letter(column: int) -> str:
    """A spreadsheet's name for the column: A for 0, AA for 26."""
    before, last = divmod(column, 26)
    return (letter(before - 1) if before else "") + chr(ord("A") + last)


def collect(rows: Iterable[Line], *, any_width: bool = False) -> list[Row]:
    """Clean the cells and return the rows that are not empty. Refuses a sheet with too many rows or columns."""
    kept: list[Row] = []
    for number, written in rows:
        cells = [_clean(cell) if cell else "" for cell in written]
        width = len(cells)
        if width > MOST_COLUMNS and not any_width:
            # A stray cell far to the right is no reason to refuse a sheet, but a table that wide is.
            if any(cells[MOST_COLUMNS:]) and width - cells.count("") > MOST_COLUMNS // 2:
                raise problems.TooManyColumns(row=number, limit=MOST_COLUMNS)
            del cells[MOST_COLUMNS:]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            kept.append(Row(number, cells, width))
        if len(kept) > MOST_ROWS + _SPARE_ROWS:
            raise problems.TooManyRows(limit=MOST_ROWS)
    return kept


def _clean(cell: str) -> str:
    cell = _UNPRINTABLE.sub("", cell[:_LONGEST_CELL]).strip()
    bold = len(cell) > 4 and cell.startswith("**") and cell.endswith("**") and cell.strip("*")
    return bold.strip() if bold else cell
