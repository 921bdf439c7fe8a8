"""Parsing the rows that hold scores or totals, by the roles that a reading gives to their columns."""

import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from rami.text import names
from rami.web.forms import NameField
from scoring.imports import cell_values, problems
from scoring.imports.grid import Row, letter
from scoring.imports.reading import SCORED, Kind, Reading, Role
from scoring.imports.table import Block, Table
from scoring.models import HIGHEST_TOTAL

# "Player 2" is a name, but not "Anne 515" or "Anne: 65".
_HOLDS_A_SCORE = re.compile(r"\s-?[1-9]\d\d\b|\s-?\d+,?\s|:\s*-?\d")


class Places:
    """Where each role stands under one header."""

    def __init__(self, block: Block, reading: Reading) -> None:
        self.columns = block.columns
        self.of: dict[str, list[int]] = defaultdict(list)
        for position, column in enumerate(block.columns):
            self.of[reading.columns[column.key]].append(position)
        self.figures = self.of[Role.PLAYER] + self.of[Role.SCORE]

    def cell(self, row: Row, role: str) -> str:
        """Of two columns with one role the last is used, as an id comes before the round's number. Notes add up."""
        if role == Role.NOTES:
            return "\n".join(note for position in self.of[role] if (note := row.cell(position)) not in ("", "-"))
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
    player: str = ""
    after: str = ""  # what parts it from the row before: "titles", "divider", "gap" or nothing
    round: int | None = None
    day: date | None = None  # written on this row, or in a heading just above it
    match: str = ""  # likewise
    under_heading: bool = False  # which then stands for the match's name
    # Where each column of scores has a column of names: its player on this row, by position.
    paired: dict[int, str] | None = None


def read(table: Table, reading: Reading, *, with_totals: bool) -> list[ScoreRow]:
    lines: list[ScoreRow] = []
    spellings: dict[str, str] = {}
    outer: dict[str, str] = {}
    day, match, heading, after, previous = None, "", "", "", 0
    for block in table.blocks:
        places = Places(block, reading)
        for position in places.of[Role.PLAYER]:
            column = block.columns[position]
            column.title = _name(column.title or column.key, block.all_rows[0], position, spellings)
        for row in block.all_rows:
            kind = reading.rows.get(row.number, Kind.SCORES)
            after, previous = _what_parts(row, kind, after or ("gap" if row.number > previous + 1 else "")), row.number
            day = _day(row, places, reading) or day
            if kind in SCORED:
                match = _match(row, places, outer) or match
            elif kind == Kind.HEADING and (row.filled()[1:] or not places.cell(row, Role.DATE)):
                heading = f"heading {row.number}"
            if line := _line(row, places, reading, spellings, with_totals):
                lines.append(line)
                line.after, after = after, after if kind == Kind.TOTALS and after == "titles" else ""
                if kind in SCORED:
                    line.day, line.match, line.under_heading = day, match or heading, bool(heading) and not match
                    day, match, heading = None, "", ""
    return lines


def _what_parts(row: Row, kind: str, so_far: str) -> str:
    if kind == Kind.TITLES or so_far == "titles":
        return "titles"
    if kind == Kind.SKIP and cell_values.is_divider(row.cells):
        return "divider"
    return "gap" if kind == Kind.SKIP and len(row.filled()) == 1 else so_far


def _line(row: Row, places: Places, reading: Reading, spellings: dict[str, str], with_totals: bool) -> ScoreRow | None:
    kind, named = reading.rows.get(row.number, Kind.SCORES), places.cell(row, Role.NAME)
    # Totals over all the players tell nothing about any of them.
    is_total = kind == Kind.TOTALS and not (reading.names_in_rows and (not named or cell_values.says_total(named)))
    if kind not in SCORED and not is_total:
        return None
    line = ScoreRow(row, row.number, places, _figures(row, places, is_total, with_totals))
    line.round = None if is_total else places.number(row)
    if reading.names_in_rows and (named or line.figures):
        line.player = _row_name(row, max(places.of[Role.NAME], default=0), spellings)
    elif len(places.of[Role.NAME]) == len(places.figures) > 1 and not is_total:
        pairs = zip(places.figures, places.of[Role.NAME], strict=True)
        line.paired = {own: _row_name(row, beside, spellings) for own, beside in pairs if own in line.figures}
    return line if line.figures or line.player or is_total else None


def _row_name(row: Row, position: int, spellings: dict[str, str]) -> str:
    written = row.cell(position).rstrip(" :")
    if written not in spellings and _HOLDS_A_SCORE.search(written):
        raise problems.ScoreInName(row=row.number, column=letter(position), value=written[:40])
    return _name(written, row, position, spellings)


def _name(written: str, row: Row, position: int, spellings: dict[str, str]) -> str:
    """The name as it was first spelt in the sheet."""
    if written not in spellings:
        try:
            name = NameField(error_messages={"required": _("Type a name.")}).clean(cell_values.as_typed(written))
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
    text = row.cell(position)
    # The date on a row that is left out still applies to the rows below it.
    counts = cell_values.day(text) if kind == Kind.SKIP else kind in SCORED and not cell_values.is_absent(text)
    return position or 0, text if counts else ""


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
