"""A grid's rows under their titles. Tables may be stacked, and a column is known by its title wherever it stands."""

from bisect import bisect_left
from dataclasses import dataclass, field

from rami.text import names
from scoring.imports import cell_values
from scoring.imports.grid import MOST_COLUMNS, Row, letter
from scoring.imports.guessing import titles
from scoring.imports.reading import Kind, Reading

ROWS_SHOWN = 60


@dataclass(eq=False)
class Column:
    key: str  # its title or else, if it has none of its own, its letter in brackets
    title: str
    letter: str  # where it first stands
    left: list["Column"]  # the nearest columns before it there
    cells: list[str] = field(default_factory=list)  # of the rows with scores, and without the empty ones

    def facts(self) -> dict[str, str]:
        return {"column": self.letter, "name": self.title}


@dataclass
class Block:
    header: Row | None
    rows: list[Row] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)

    @property
    def all_rows(self) -> list[Row]:
        return [self.header, *self.rows] if self.header else self.rows


class Table:
    # Where the excerpts before and after this one start.
    earlier: int | None = None
    later: int | None = None

    def __init__(self, rows: list[Row], reading: Reading) -> None:
        self.blocks = [Block(None)]
        for row in rows:
            if reading.rows.get(row.number) == Kind.TITLES:
                self.blocks.append(Block(row))
            else:
                self.blocks[-1].rows.append(row)
        known: dict[str, Column] = {}
        shifted: set[tuple[str, ...]] = set()
        for block in self.blocks:
            cells = _by_column([row for row in block.rows if reading.holds_scores(row.number) and _has_scores(row)])
            written = tuple(map(cell_values.as_typed, block.header.cells)) if block.header else ()
            if written in shifted or titles.lack_first_cell([*written], cells):
                shifted.add(written)
            _add_columns(block, ("", *written) if written in shifted else written, cells, known)
        self.columns = list(known.values())
        self._by_key = known
        # Tells the sheet from others, also once it has grown.
        self.opening = str([row.cells for row in rows[:3]])[:1000]

    def keep_excerpt(self, first_row: int) -> None:
        """Drop all that the preview does not show, before the table is sent to another process."""
        numbers = [row.number for block in self.blocks for row in block.all_rows]
        start = max(0, min(bisect_left(numbers, first_row), len(numbers) - ROWS_SHOWN))
        shown = set(numbers[start : start + ROWS_SHOWN])
        self.earlier = numbers[max(0, start - ROWS_SHOWN)] if start else None
        self.later = next(iter(numbers[start + ROWS_SHOWN :]), None)
        for block in self.blocks:
            block.rows = [row for row in block.rows if row.number in shown]
        self.blocks = [block for block in self.blocks if block.rows or (block.header and block.header.number in shown)]
        for column in self.columns:
            column.cells, column.left = column.cells[:3], []

    def find(self, name: str) -> Column | None:
        """Titles come before letters: a player called "A" need not be in column A."""
        lettered = (each for each in self.columns if each.letter == name.upper())
        return self._by_key.get(names.key(name)) or next(lettered, None)


def _has_scores(row: Row) -> bool:
    filled = row.filled()
    return any(map(cell_values.looks_numeric, filled)) and not cell_values.says_only_total(filled[0])


def _by_column(rows: list[Row]) -> list[list[str]]:
    columns: list[list[str]] = [[] for _column in range(max((len(row.cells) for row in rows), default=0))]
    for row in rows:
        for column, cell in zip(columns, row.cells, strict=False):
            if cell and not cell_values.is_absent(cell):
                column.append(cell)
    return columns


def _add_columns(block: Block, written: tuple[str, ...], cells: list[list[str]], known: dict[str, Column]) -> None:
    for position in range(max(len(written), len(cells))):
        title = written[position] if position < len(written) else ""
        key = title if title and known.get(names.key(title)) not in block.columns else f"({letter(position)})"
        column = known.setdefault(names.key(key), Column(key, title, letter(position), block.columns[-MOST_COLUMNS:]))
        column.cells += cells[position] if position < len(cells) else []
        block.columns.append(column)
