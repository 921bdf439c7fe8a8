"""Finding the row of names, and the title of each column."""

import re
import unicodedata
from collections import Counter
from itertools import islice

from scoring.imports import cell_values, column_hints, problems
from scoring.imports.grid import Row, letter
from scoring.imports.options import Options

_EXPORT_ROLES = ["match", "date", "round", "dealer", "notes"]
EXPORT_LABELS = len(_EXPORT_ROLES)
_SAMPLE_ROWS = 200
# Letters of any script, and emoji.
_LETTERS = ("Lu", "Ll", "Lo", "So")


def has_scores(row: Row) -> bool:
    filled = row.filled()
    return any(map(cell_values.looks_numeric, filled)) and not cell_values.says_only_total(filled[0])


def is_export(rows: list[Row]) -> bool:
    """Whether this is our own CSV export, in which every column past the fifth is a player, whatever its title."""
    roles = [column_hints.role(title) for title in rows[0].cells[:EXPORT_LABELS]] if len(rows) > 1 else []
    return roles == _EXPORT_ROLES and bool(re.fullmatch(r"[0-9a-f-]{36}", rows[1].cell(0)))


def find(rows: list[Row]) -> int | None:
    """The index of the header row, or None: the row whose words best cover the columns of numbers."""
    if is_export(rows):
        return 0
    sample = list(islice((row for row in rows if sum(map(cell_values.looks_numeric, row.filled())) > 1), _SAMPLE_ROWS))
    if not sample:
        raise problems.NoScores
    used = Counter(column for row in sample for column, cell in enumerate(row.cells) if cell)
    numeric = {column for column in used if column_hints.mostly_numbers([row.cell(column) for row in sample])}
    covers = {}
    for index, row in enumerate(rows):
        over = [cell for column, cell in enumerate(row.cells) if cell and column in numeric]
        figures = list(filter(cell_values.looks_numeric, over))
        words = sum(map(_is_wordy, over))
        # Stop at the first round. A title such as "Season, 2026, 500" has a word in it, so is not taken for one.
        if len(figures) > 1 and not any(_is_wordy(cell) and not cell_values.is_absent(cell) for cell in over):
            break
        if (
            words
            and len(row.filled()) > 1
            and not cell_values.are_units(row.filled())
            and _could_be_names(words, figures)
        ):
            covers[index] = sum(bool(cell) and column in used for column, cell in enumerate(row.cells)), words
    return max(reversed(covers), key=covers.__getitem__, default=None)


def _is_wordy(cell: str) -> bool:
    return not cell_values.looks_numeric(cell) and any(unicodedata.category(each) in _LETTERS for each in cell)


def _could_be_names(words: int, figures: list[str]) -> bool:
    """Whether a row of words and numbers could be names. A player may be "007", but `25, oops` is a faulty round."""
    return words > len(figures) or (
        words == len(figures) and all((cell_values.score(each) or 0) % 5 for each in figures)
    )


def given(columns: list[list[str]], options: Options) -> list[str]:
    """Titles for a sheet with no header row: the `players` option's names go to the columns of scores, in order."""
    ignored = {name.upper() for name in options.ignore}
    unnamed = [
        column
        for column, cells in enumerate(columns)
        if column_hints.mostly_numbers(cells)
        and not column_hints.counts_rows(cells, 3)
        and letter(column) not in ignored
    ]
    if len(unnamed) < 2:
        raise problems.NoScores
    if len(unnamed) != len(options.players):
        raise problems.NoNames(count=len(unnamed))
    names = dict(zip(unnamed, options.players, strict=True))
    return [names.get(column, "") for column in range(len(columns))]


def written(header: Row, columns: list[list[str]]) -> list[str]:
    # Remove the apostrophe that our export puts before a name like "=1+1".
    titles = [re.sub(r"^'(?=['=+\-@])", "", title) for title in header.cells]
    if _lacks_first_cell(titles, columns):
        titles.insert(0, "")
    return titles + [""] * (len(columns) - len(titles))


def _lacks_first_cell(titles: list[str], columns: list[list[str]]) -> bool:
    """Whether the header is one cell short on the left: some programs write none over the row numbers."""
    if len(titles) >= len(columns) or not titles[0] or column_hints.role(titles[0]):
        return False
    first, spare = columns[0], columns[len(titles)]
    labels = column_hints.counts_rows(first, 1) or (bool(first) and all(map(cell_values.day, first)))
    fits = bool(spare) if column_hints.role(titles[-1]) else column_hints.mostly_numbers(spare)
    return labels and fits and not column_hints.adds_up(spare, columns[1 : len(titles)])
