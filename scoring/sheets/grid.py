"""A file as numbered rows of text cells."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from scoring.sheets import problems
from scoring.sheets.options import MOST_COLUMNS, MOST_ROWS

# Room for a title, the names and the totals.
_SPARE_ROWS = 50
_LONGEST_CELL = 2_000
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufeff\u200b]")


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def letter(column: int) -> str:
    return get_column_letter(column + 1)


def collect(rows: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    """The rows that hold anything, within the limits."""
    kept: list[Row] = []
    for number, written in rows:
        cells = [_UNPRINTABLE.sub("", cell[:_LONGEST_CELL]).strip() if cell else "" for cell in written]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            raise problems.TooManyColumns(row=number, limit=MOST_COLUMNS)
        if cells:
            kept.append(Row(number, cells))
        if len(kept) > MOST_ROWS + _SPARE_ROWS:
            raise problems.TooManyRows(limit=MOST_ROWS)
    return kept
