"""Undoing the conventions of our own CSV export, before and after it is read like any other spreadsheet."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from scoring.exports.csv_conventions import FORMULA_START, STARTING_SCORES, in_every_language, is_result
from scoring.imports.grid import Line, Row
from scoring.imports.header import EXPORT_LABELS, is_export
from scoring.imports.options import MOST_COLUMNS
from scoring.imports.parsed import ParsedMatch
from scoring.imports.totals import Group
from scoring.services.players import as_id


def tables(rows: list[Row]) -> list[list[Row]]:
    """Split a large club's export at each of its headers. Any other sheet is one table."""
    if not is_export(rows):
        return [rows]
    found: list[list[Row]] = []
    for row in rows:
        is_header = row.cells[:EXPORT_LABELS] == rows[0].cells[:EXPORT_LABELS]
        if is_header and not (found and row.cells == found[-1][0].cells):
            found.append([])
        found[-1].append(row)
    return found


def narrowed(lines: Iterable[Line]) -> Iterable[Line]:
    """Give each match a header of its own, if this export has one too wide to read, as release 0.1.0 wrote them."""
    rest = iter(lines)
    first = list(islice(rest, 2))
    if not is_export([Row(number, cells, len(cells)) for number, cells in first]) or len(first[0][1]) <= MOST_COLUMNS:
        return chain(first, rest)
    return (line for match in _matches(chain(first[1:], rest)) for line in _under_own_header(first[0], match))


def _matches(lines: Iterable[Line]) -> Iterator[list[tuple[int, dict[int, str]]]]:
    """Each match's lines, as their filled cells by column. A totals row has no id, and ends its match."""
    match = []
    for number, cells in lines:
        match.append((number, {column: cell for column, cell in enumerate(cells) if cell}))
        if any(cells) and not cells[0]:
            yield match
            match = []
    yield match


def _under_own_header(header: Line, match: list[tuple[int, dict[int, str]]]) -> Iterator[Line]:
    used = sorted({*range(EXPORT_LABELS), *(column for _number, cells in match for column in cells)})
    if len(used) > EXPORT_LABELS:
        yield header[0], [header[1][column] if column < len(header[1]) else "" for column in used]
    for number, cells in match:
        yield number, [cells.get(column, "") for column in used]


def unmark_result(group: Group) -> bool:
    """Whether these rows are an exported result. If so, the note is left without its mark."""
    first, *others = group.rounds
    if others or first.number != 0 or not as_id(group.name) or not is_result(first.note):
        return False
    first.note = first.note.partition("\n")[2]
    return True


def read_back(matches: list[ParsedMatch]) -> None:
    """Restore starting scores and notes in place, in the matches with an id, which only our export has."""
    for match in (each for each in matches if each.source_id):
        label, _newline, rest = match.note.partition("\n")
        if label in in_every_language(STARTING_SCORES) and len(match.rounds) > 1:
            match.note = rest
            for number, scored in match.rounds.pop(0).entries.items():
                match.seats[number].starting_score = scored.score
        match.note = re.sub(f"^'(?={FORMULA_START})", "", match.note)
