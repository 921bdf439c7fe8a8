"""Parsing the rows that hold scores or totals, by the roles that a reading gives to their columns."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.core.exceptions import ValidationError

from rami.text import names
from rami.web.forms import NameField
from scoring.imports import cell_values, problems
from scoring.imports.grid import Row, letter
from scoring.imports.reading import SCORED, Kind, Reading, Role
from scoring.imports.table import Block, Table
from scoring.models import HIGHEST_TOTAL


class Places:
    """Where each role stands under one header."""

    def __init__(self, block: Block, reading: Reading) -> None:
        self.columns = block.columns
        self.of: dict[str, list[int]] = defaultdict(list)
        for position, column in enumerate(block.columns):
            self.of[reading.columns[column.key]].append(position)
        self.figures = self.of[Role.PLAYER] + self.of[Role.SCORE]

    def cell(self, row: Row, role: str) -> str:
        """Of two columns with one role the last is used, as an id comes before the round's number."""
        return row.cell(self.of[role][-1]) if self.of[role] else ""

    def number(self, row: Row) -> int | None:
        return cell_values.ordinal(self.cell(row, Role.ROUND))

    def facts(self, row: Row, position: int) -> dict[str, Any]:
        name = self.columns[position].title if position < len(self.columns) else ""
        return {"row": row.number, "column": letter(position), "name": name, "value": row.cell(position)[:40]}


@dataclass(slots=True)
class ScoreRow:
    row: Row
    number: int  # the row's
    places: Places
    figures: dict[int, int]  # by position; whoever has none sat out
    player: str
    after: str  # what parts it from the row before: "titles", "divider", "gap" or nothing
    round: int | None = None
    day: date | None = None  # written on this row, or in a heading just above it
    match: str = ""  # likewise


def read(table: Table, reading: Reading, *, with_totals: bool) -> list[ScoreRow]:
    lines: list[ScoreRow] = []
    spellings: dict[str, str] = {}
    outer: dict[str, str] = {}
    day, match, after, previous = None, "", "", 0
    for block in table.blocks:
        places = Places(block, reading)
        for position in places.of[Role.PLAYER]:
            column = block.columns[position]
            column.title = _name(column.title or column.key, block.all_rows[0], position, spellings)
        for row in block.all_rows:
            kind = reading.rows.get(row.number, Kind.SCORES)
            after, previous = after or ("gap" if row.number > previous + 1 else ""), row.number
            day, named = _day(row, places, reading) or day, places.cell(row, Role.NAME)
            is_total = kind == Kind.TOTALS
            if kind in SCORED:
                match = _match(row, places, outer) or match
            elif kind == Kind.HEADING and (row.filled()[1:] or not places.cell(row, Role.DATE)):
                match = f"#{row.number}"
            elif kind == Kind.TITLES:
                after = "titles"
            elif kind == Kind.SKIP and after != "titles":
                after = "divider" if cell_values.is_divider(row.cells) else after if row.filled()[1:] else "gap"
            # Totals over all the players tell nothing about any of them.
            if kind not in SCORED and not (
                is_total and (named or not reading.names_in_rows) and not cell_values.says_total(named)
            ):
                continue
            figures = _figures(row, places, is_total, with_totals)
            if figures or named or is_total:
                player = _name(named, row, places.of[Role.NAME][-1], spellings) if reading.names_in_rows else ""
                lines.append(line := ScoreRow(row, row.number, places, figures, player, after))
                if not is_total:
                    line.round, line.day, line.match, day, match = places.number(row), day, match, None, ""
                after = "titles" if is_total and after == "titles" else ""
    return lines


def _name(written: str, row: Row, position: int, spellings: dict[str, str]) -> str:
    """The name as it was first spelt in the sheet."""
    if written not in spellings:
        try:
            name = NameField().clean(cell_values.as_typed(written))
        except ValidationError as error:
            raise problems.BadName(row=row.number, column=letter(position), why=" ".join(error.messages)) from None
        spellings[written] = spellings.setdefault(names.key(name), name)
    return spellings[written]


def _figures(row: Row, places: Places, is_total: bool, with_totals: bool) -> dict[int, int]:
    figures: dict[int, int] = {}
    for position in places.figures + places.of[Role.TOTAL]:
        cell, sums = row.cell(position), is_total or position in places.of[Role.TOTAL]
        if cell_values.is_absent(cell) or (sums and not with_totals):
            continue
        if (score := cell_values.score(cell)) is not None and abs(score) <= HIGHEST_TOTAL:
            figures[position] = score
        elif not sums or (cell_values.looks_numeric(cell) and cell[0] != "="):
            raise (problems.Uncalculated if cell[0] == "=" else problems.BadScore)(**places.facts(row, position))
    # A label may have pushed the totals to the right.
    written = [score for score in map(cell_values.score, row.cells) if score is not None] if is_total else []
    shifted = with_totals and len(figures) < len(written) == len(places.figures)
    return dict(zip(places.figures, written, strict=True)) if shifted else figures


def _match(row: Row, places: Places, outer: dict[str, str]) -> str:
    """The row's match name, normalised ("Final" is "final", 1.0 is 1). `outer` fills blank cells from rows above."""
    cells = {places.columns[position].key: row.cell(position) for position in places.of[Role.MATCH]}
    if all(map(cell_values.is_absent, cells.values())):
        return ""
    for key, cell in cells.items():
        if not cell_values.is_absent(cell):
            outer[key] = cell_values.fold(cell) if cell_values.score(cell) is None else str(cell_values.score(cell))
    return " / ".join(outer.get(key, "") for key in cells)


def date_cell(row: Row, places: Places, reading: Reading) -> tuple[int, str]:
    """The position and text of the row's date, which is blank if it has none."""
    kind = reading.rows.get(row.number, Kind.SCORES)
    if kind == Kind.HEADING or (kind == Kind.TITLES and 0 not in places.figures):
        cells = row.cells if kind == Kind.HEADING else row.cells[:1]
        return next(((n, found) for n, cell in enumerate(cells) if (found := cell_values.date_in(cell))), (0, ""))
    position = next(iter(places.of[Role.DATE]), None)
    absent = position is None or kind not in SCORED or cell_values.is_absent(row.cell(position))
    return position or 0, "" if absent else row.cell(position)


def _day(row: Row, places: Places, reading: Reading) -> date | None:
    position, text = date_cell(row, places, reading)
    if not text:
        return None
    if (both := cell_values.day(text, serial=True)) is None:
        raise problems.BadDate(**places.facts(row, position))
    day: date | None = getattr(both, reading.date_order)
    if day is None:
        raise problems.MixedDates(**places.facts(row, position))
    return day
