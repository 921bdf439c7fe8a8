"""The rows of a text file: cells between separators, or columns lined up with spaces."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from scoring.imports import cell_values, csv_export, grid, problems
from scoring.imports.grid import Line, Row
from scoring.imports.options import MOST_COLUMNS

# In order of preference when several fit equally. The comma is last, since it may be a decimal comma.
_SEPARATORS = "\t;|,"
_SAMPLE_LINES = 300
_PHRASE = re.compile(r"\S+(?: \S+)*")
_TITLE_WORD = re.compile(r"\b(?:rami|rummy|scores?|du|of|the)\b", re.I)
_STATED = re.compile(r'"?sep=(\W)"?\n')
_TWO_FIGURES = re.compile(r"\d+\s+[-+−(]?\d+")
_WORD = re.compile(r"\S+")

Piece = re.Match[str]


def read(text: str) -> list[Row]:
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("│", "|")
    if (stated := _STATED.match(text)) and stated[1] not in '"\n ':
        return grid.collect(_separated(text, stated[1]))
    sample = [line[:2000] for line in islice(filter(str.strip, io.StringIO(text)), _SAMPLE_LINES)]
    fits = {each: sum(_splits_into_scores(line, each) for line in sample) for each in _SEPARATORS}
    separator = max(fits, key=fits.__getitem__)
    if fits[separator] and not _tabs_only_pad(sample, separator):
        return grid.collect(csv_export.narrowed(_separated(text, separator)))
    return grid.collect(_aligned(text.replace("\xa0", " ").expandtabs()))


def _splits_into_scores(line: str, separator: str) -> bool:
    """Whether the separator splits the line into two or more scores. In `25,0  30,0` the commas are decimal."""
    cells = line.split(separator)
    return _scores_in(cells) > 1 and not (separator == "," and any(map(_TWO_FIGURES.fullmatch, cells)))


def _scores_in(cells: list[str]) -> int:
    return sum(cell_values.looks_numeric(cell.strip().strip('"*')) for cell in cells)


def _tabs_only_pad(sample: list[str], separator: str) -> bool:
    """Whether tabs were typed to line the columns up, as in a notes app, so that two are not an empty cell."""
    if separator != "\t":
        return False
    tabbed = [line.rstrip("\n") for line in sample if "\t" in line.strip()]
    scored = [line for line in tabbed if _scores_in(line.split("\t")) > 1]
    tabs = [line.count("\t") for line in tabbed]
    # A row with fewer tabs than the header is no sign of padding: its last, empty cells were just left off.
    padded = bool(tabbed) and ("\t\t" in tabbed[0].strip() or max(tabs) > tabs[0])
    return padded and len(set(tabs)) > 1 and all("\t\t" in line.strip() for line in scored)


def _separated(text: str, separator: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            # A stray quotation mark swallows the rows after it into one cell.
            if any("\n" in cell and _swallowed(cell, separator) for cell in cells):
                raise problems.BadQuotes(row=number)
            yield number, cells
    except csv.Error:
        raise problems.BadQuotes(row=number + 1) from None


def _swallowed(cell: str, separator: str) -> bool:
    return any(_scores_in(line.split(separator)) > 1 for line in cell.split("\n")[1:])


def _pieces(number: int, line: str) -> list[Piece]:
    """Split a line at two or more spaces, or at one beside a number. A name or a note may hold single spaces."""
    pieces = [piece for phrase in _PHRASE.finditer(line) for piece in _parted(phrase)]
    if len(pieces) > MOST_COLUMNS:
        raise problems.TooManyColumns(row=number, limit=MOST_COLUMNS)
    return pieces


def _parted(phrase: Piece) -> list[Piece]:
    if " " not in phrase[0]:
        return [phrase]
    words = list(_WORD.finditer(phrase.string, *phrase.span()))
    figures = [_is_figure(word[0]) for word in words]
    if all(figures) or (all(figures[1:]) and cell_values.says_total(words[0][0])):
        return words
    if sum(figures) < 2 or cell_values.day(phrase[0]):
        return [phrase]
    if (lead := figures.index(False)) > 1:
        return [*words[:lead], *_PHRASE.finditer(phrase.string, words[lead].start(), phrase.end())]
    return words if sum(figures) >= len(words) - 1 or cell_values.says_total(words[0][0]) else [phrase]


def _is_figure(word: str) -> bool:
    return cell_values.looks_numeric(word) or cell_values.is_absent(word) or cell_values.day(word) is not None


def _aligned(text: str) -> Iterator[Line]:
    # The "|" keeps `grid.collect` from stripping each line's leading spaces. It is removed on the next line.
    lines = grid.collect((number, ["|" + line]) for number, line in enumerate(text.split("\n"), 1) if line.strip())
    rows = [(row.number, _pieces(row.number, row.cells[0][1:])) for row in lines]
    scored = [index for index, (_number, pieces) in enumerate(rows) if _scores_in([each[0] for each in pieces]) > 1]
    if not scored:
        raise problems.NoScores
    width = Counter(len(rows[index][1]) for index in scored).most_common(1)[0][0]
    header = next((i for i in reversed(range(scored[0])) if any(each[0][0].isalpha() for each in rows[i][1])), None)
    if header is not None:
        number, names = rows[header]
        words = list(_WORD.finditer(names[0].string))
        if (len(names) == 1 and not _TITLE_WORD.search(names[0][0])) or 1 < len(names) < len(words) == width:
            rows[header] = number, (names := words)
        width = max(width, len(names))
    start = 0 if header is None else header
    columns = _spans([pieces for _number, pieces in rows[start:] if len(pieces) == width and not _is_totals(pieces)])
    for index, (number, pieces) in enumerate(rows):
        cells = [piece[0] for piece in pieces]
        short = index > start - (header is None) and len(cells) < width and _scores_in(cells) and not _is_totals(pieces)
        yield number, _placed(number, pieces, columns) if short else cells


def _is_totals(pieces: list[Piece]) -> bool:
    return bool(pieces) and cell_values.says_total(pieces[0][0])


def _spans(full_rows: list[list[Piece]]) -> list[tuple[int, int]]:
    """Each column's start and end in the line. Empty if cells are only one space apart, and so not lined up."""
    if not any("  " in pieces[0].string for pieces in full_rows):
        return []
    columns = zip(*full_rows, strict=True)
    return [(min(piece.start() for piece in column), max(piece.end() for piece in column)) for column in columns]


def _placed(number: int, pieces: list[Piece], columns: list[tuple[int, int]]) -> list[str]:
    """The cells of a row with gaps: each piece goes to the one column that it lies under, or the row is refused."""
    cells = [""] * len(columns)
    for piece in pieces:
        under = [index for index, (start, end) in enumerate(columns) if piece.start() < end and start < piece.end()]
        if len(under) != 1 or cells[under[0]]:
            raise problems.Unaligned(row=number)
        cells[under[0]] = piece[0]
    return cells
