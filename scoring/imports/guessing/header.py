"""Finding the rows of titles, and the headings that open matches."""

from collections import Counter
from itertools import islice, pairwise

from django.utils.translation import gettext_lazy as _

from scoring.imports import cell_values
from scoring.imports.cell_values import fold, is_word, looks_numeric
from scoring.imports.grid import Row
from scoring.imports.guessing import titles
from scoring.imports.reading import Kind, Role
from scoring.imports.report import Report

_SAMPLE_ROWS = 200
_NEW_TITLES = _("Row %(row)s was read as new names over the columns.")


def propose(rows: list[Row], report: Report) -> dict[int, str]:
    kinds: dict[int, str] = {row.number: kind for row in rows if (kind := _plain_kind(row))}
    scored = [row for row in rows if row.number not in kinds]
    sample = _with_figures(scored, 2) or _with_figures(scored, 1)
    used = Counter(column for row in sample for column, cell in enumerate(row.cells) if cell)
    numeric = {column for column in used if titles.mostly_numbers([row.cell(column) for row in sample])}
    first = _first_header(scored, set(used), numeric)
    top = first or next(iter(_with_figures(scored, 1)), rows[0])
    kinds = {row.number: Kind.SKIP for row in rows if row.number < top.number} | kinds
    if first:
        kinds[first.number] = Kind.TITLES
        known = set(map(fold, first.filled()))
        for above, row in pairwise(each for each in rows[:-1] if each.number >= first.number):
            apart = row.number > above.number + 1 or above.number in kinds or cell_values.says_total(above.filled()[0])
            if row.cells == first.cells or (row.number not in kinds and _is_header(row, first, known, numeric, apart)):
                if not apart and not known.issuperset(map(fold, row.filled())):
                    report.warn("names_change", _NEW_TITLES, row=row.number, option="rows")
                kinds[row.number] = Kind.TITLES
                known.update(map(fold, row.filled()))
    return kinds


def _plain_kind(row: Row) -> str | None:
    if looks_numeric(row.cells[-1]) and (len(row.cells) > 2 or looks_numeric(row.cells[0])):
        return None
    if cell_values.is_divider(row.cells) or (row.cells[1:] and cell_values.are_units(row.filled())):
        return Kind.SKIP
    cells = [cell for cell in row.cells if not cell_values.is_absent(cell)]
    if len(cells) > 1 and cells[1].isdecimal() and titles.role(cells[0]) == Role.MATCH:
        cells = [" ".join(cells[:2]), *cells[2:]]
    if any(map(looks_numeric, cells)) or not any(map(cell_values.is_heading, cells)):
        return None
    # A lone cell far to the right is a note, even if it mentions a date.
    near = any(row.cells[:3]) or cell_values.day(cells[0])
    labels = all(cell_values.is_heading(cell) or titles.role(cell) in (Role.DATE, Role.MATCH) for cell in cells)
    # Several dates, or "Game 1, Game 2", are the titles of columns.
    return Kind.HEADING if near and labels and len(set(map(bool, map(cell_values.day, cells)))) == len(cells) else None


def _with_figures(rows: list[Row], fewest: int) -> list[Row]:
    found = (row for row in rows if sum(map(looks_numeric, row.cells)) >= fewest)
    return list(islice(found, _SAMPLE_ROWS))


def _first_header(rows: list[Row], used: set[int], numeric: set[int]) -> Row | None:
    """Of the rows above the first scores, the one whose words best cover the columns of numbers."""
    covers: list[tuple[int, int, int, Row]] = []
    for row, below in pairwise(rows):
        if _numbers_rounds(row) and any(map(is_word, below.cells[:3])) and not row.cell(0).isdecimal():
            return row
        over = [cell for column, cell in enumerate(row.cells) if cell and column in numeric]
        figures = list(filter(looks_numeric, over))
        words = [cell for cell in over if is_word(cell) or cell_values.day(cell)]
        # A title such as "Season, 2026, 500" has a word in it, so is not taken for scores.
        wordless = all(map(cell_values.is_absent, words)) or (covers and len(figures) > len(words))
        if figures and len(figures) >= min(2, len(numeric)) and wordless:
            break
        # A player may be "007", but `25, oops` is a faulty round.
        tied = len(words) == len(figures) and all(figure % 5 for figure in titles.figures(figures))
        if words and (len(words) > len(figures) or tied) and len(row.filled()) > 1:
            cover = sum(bool(cell) and column in used for column, cell in enumerate(row.cells))
            covers.append((cover, len(words), row.number, row))
    return max(covers)[-1] if covers else None


def _numbers_rounds(row: Row, *, from_one: bool = True) -> bool:
    """Whether the row is like "Player, 1, 2, 3"."""
    numbers = titles.figures(row.filled())
    start = 1 if from_one or not numbers else numbers[0]
    return len(numbers) > 1 and numbers == list(range(start, start + len(numbers)))


def _is_header(row: Row, first: Row, known: set[str], numeric: set[int], apart: bool) -> bool:
    """Whether a row among the scores starts another table, perhaps with other players."""
    cells = row.filled()
    if any(map(looks_numeric, cells)):
        return row.cell(0) == first.cell(0) and _numbers_rounds(first) and _numbers_rounds(row, from_one=False)
    familiar = sum(fold(cell) in known for cell in cells)
    if fold(cells[0]) not in known and (cell_values.says_summary(cells[0]) or cell_values.says_total(cells[0])):
        return False
    words = sum(is_word(row.cell(column)) and not cell_values.is_absent(row.cell(column)) for column in numeric)
    same_corner = row.cell(0) == first.cell(0) != "" and 0 not in numeric
    fits = words >= min(2, len(numeric)) or same_corner or (apart and familiar > 1)
    return len(cells) > 1 and fits and (familiar > 0 or apart or all(map(str.istitle, cells)))
