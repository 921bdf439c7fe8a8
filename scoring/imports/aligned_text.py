"""Text whose cells are parted by spaces alone, as typed in a notes app."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from scoring.imports import cell_values, grid, problems
from scoring.imports.grid import MOST_COLUMNS, Line
from scoring.imports.guessing import titles

_PHRASE = re.compile(r"\S+(?: \S+)*")
_WORD = re.compile(r"\S+")
_TITLE_WORD = re.compile(r"\b(?:rami|rummy|scores?|du|of|the)\b", re.I)
_DATE_OR_BULLET = r"(?P<date>\d[\d/.-]{5,9}) +|[-*•] |\d\d?[.)] "
_NAME_AND_SCORE = re.compile(
    rf"(?:{_DATE_OR_BULLET})?(?P<name>[^\d\s].*?)(?: *[:=] *| *[-–—] +| *\.\.+ *| +)(?P<score>\S+)"
    r"(?: pts| points| +(?P<remark>\D{1,12}))?"
)

Piece = re.Match[str]
# A line's number and pieces.
Split = tuple[int, list[Piece]]


def read(text: str) -> Iterator[Line]:
    # The "|" keeps `grid.collect` from stripping each line's leading spaces. It is removed on the next line.
    lines = grid.collect((number, ["|" + line]) for number, line in enumerate(text.split("\n"), 1) if line.strip())
    lines = [row for row in lines if row.cells[0][1:].strip()]
    rows = [(row.number, _pieces(row.number, row.cells[0][1:])) for row in lines]
    scored = [_figures(pieces) > 1 for _number, pieces in rows]
    used = {row.number for row in lines}
    pairs = [(row.number, _name_and_score(row.cells[0][1:].strip(), opens=row.number - 1 not in used)) for row in lines]
    # "Player 1 515" has two numbers, but one score.
    several = [
        many and not re.fullmatch(r"(?i)(player|joueur|team|[eé]quipe) \d", cells[0])
        for many, (_n, cells) in zip(scored, pairs, strict=True)
    ]
    paired = [cells for many, (_number, cells) in zip(several, pairs, strict=True) if len(cells) > 1 and not many]
    if len(paired) > sum(several):
        # Brackets around one score make it negative, but not around all.
        bracketed = all(cells[-1].startswith("(") for cells in paired)
        yield from ((number, [cell.strip("()") if bracketed else cell for cell in cells]) for number, cells in pairs)
        return
    headers = _split_headers(rows, scored)
    yield from _table(rows[: headers[0]] if headers else rows, has_header=False)
    for start, end in pairwise([*headers, len(rows)]):
        yield from _table(rows[start:end], has_header=True)


def _figures(pieces: Iterable[Piece]) -> int:
    return sum(cell_values.looks_numeric(piece[0]) for piece in pieces)


def _table(rows: list[Split], *, has_header: bool) -> Iterator[Line]:
    widths = Counter(len(pieces) for _number, pieces in rows if _figures(pieces) > 1).most_common(1)
    width = max(widths[0][0] if widths else 0, len(rows[0][1]) if has_header else 0)
    columns = _spans([pieces for _number, pieces in rows if len(pieces) == width and not _is_totals(pieces)])
    for number, pieces in rows:
        short = len(pieces) < width and _figures(pieces) and not _is_totals(pieces)
        yield number, _placed(number, pieces, columns) if short else [piece[0] for piece in pieces]


def _name_and_score(line: str, *, opens: bool) -> list[str]:
    """The cells of a line like "Mary Ann: 515", perhaps after a date. "Week 2" and "Rummy 500" are not such lines."""
    found = _NAME_AND_SCORE.fullmatch(line) if len(line) < 100 else None
    if not found or not cell_values.looks_numeric(found["score"]) or _TITLE_WORD.search(found["name"]):
        return re.split(" {2,}", line)
    name, number = found["name"], cell_values.score(found["score"]) or 0
    # May and June are people too, unless they open a paragraph.
    is_day = cell_values.is_month(name) and number <= 31 and (opens or len(name) > 4)
    numbered = len(name) > 1 and 0 < number < 100 and (is_day or titles.role(name) or titles.says_statistic(name))
    if not found["date"] and (numbered or cell_values.is_heading(line) or re.search(r"\w (19|20)\d\d$", line)):
        return [line]
    return [cell for cell in found.groups() if cell]


def _split_headers(rows: list[Split], scored: list[bool]) -> list[int]:
    """Find the line of names over each run of scores, and split it into words in place. Returns their indexes."""
    headers: list[int] = []
    known: set[str] = set()
    index = None
    for below, (_number, pieces) in enumerate(rows):
        if not scored[below]:
            is_heading = len(pieces) == 1 and cell_values.is_heading(pieces[0][0])
            if any(each[0][0].isalpha() for each in pieces) and not (
                is_heading or _figures(pieces) or _is_totals(pieces)
            ):
                index = below
        elif index is not None:
            number, names = rows[index]
            words = list(_WORD.finditer(names[0].string))
            folded = {word[0].casefold() for word in words}
            # Among the scores, a line of words is a remark unless it has a name for each column.
            apart = number > rows[index - 1][0] + 1 or not scored[index - 1]
            fits = not known or (
                (apart or names[0][0].istitle() or folded <= known) and len(pieces) - len(words) in (0, 1)
            )
            one_phrase = len(names) == 1 and fits and not _TITLE_WORD.search(names[0][0])
            if one_phrase or 1 < len(names) < len(words) == len(pieces):
                rows[index] = number, (names := words)
            if len(names) > 1 or not known:
                headers.append(index)
                known |= folded
            index = None
    return headers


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
    if not figures[0] and _figures(words) < 2 and cell_values.is_heading(phrase[0]):
        return [phrase]
    if all(figures) or (all(figures[1:]) and cell_values.says_total(words[0][0])):
        return words
    if sum(figures) < 2 or cell_values.day(phrase[0]):
        return [phrase]
    if figures == sorted(figures) and sum(figures) < len(words) - 1:
        name = figures.count(False)
        return [*_PHRASE.finditer(phrase.string, phrase.start(), words[name - 1].end()), *words[name:]]
    if (lead := figures.index(False)) > 1:
        return [*words[:lead], *_PHRASE.finditer(phrase.string, words[lead].start(), phrase.end())]
    return words if sum(figures) >= len(words) - 1 or cell_values.says_total(words[0][0]) else [phrase]


def _is_figure(word: str) -> bool:
    return word == "=" or cell_values.looks_numeric(word) or cell_values.is_absent(word) or bool(cell_values.day(word))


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
