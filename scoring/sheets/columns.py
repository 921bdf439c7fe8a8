"""Finding the row of names, and what each column is for."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from rami.web import names
from rami.web.forms import NameField
from scoring.sheets import problems, values
from scoring.sheets.grid import Row, letter
from scoring.sheets.options import Options, Report

_ROLES = {
    "round": "round rounds rd hand hands deal manche manches main tour donne n no nr num numero number #",
    "id": "id index idx row ligne unnamed",
    "date": "date dates day jour when quand played datetime timestamp horodateur",
    "match": "match game partie session seance soiree evening night",
    "dealer": "dealer donneur donneuse distributeur",
    "notes": "note notes comment comments commentaire commentaires remarque remarques remark remarks",
}
_ROLE_OF = {word: role for role, words in _ROLES.items() for word in words.split()}
_FILLERS = {"de", "la", "du", "of", "the", "at", "on", "n", "no", "nr", "num", "numero", "number", "id", "#", "0"}
# Columns that may hold numbers, but are nobody.
_FIGURES = re.compile(
    r"\b(total|totals|totaux|sum|somme|cumul|cumule|cumulative|running|diff|difference|ecart|average|moyenne|year|"
    r"annee|month|mois|week|semaine|time|heure|duration|duree|minutes|players|joueurs|winner|gagnant|vainqueur)\b"
)
_COUNTER = _(
    "Column %(column)s (%(name)s) only counts the rows, so it is not a player. If it is, list it in “players”."
)
_SOME_NUMBERS = _(
    "Column %(column)s (%(name)s) is mostly text, and was ignored. If it is a player, list it in “players”."
)


@dataclass
class Layout:
    body: list[Row]
    titles: list[str]
    players: dict[int, str] = field(default_factory=dict)
    roles: dict[str, int] = field(default_factory=dict)


def find(rows: list[Row], options: Options, report: Report) -> Layout:
    header, body = _split(rows)
    scored = [row for row in body if _score_count(row) and not _is_totals(row)]
    width = max(len(row.cells) for row in scored)
    cells = [[row.cell(column) for row in scored] for column in range(max(width, len(header.cells) if header else 0))]
    titles = _titles(header, cells, options)
    layout = Layout(body, titles)
    for column, title in enumerate(titles):
        _classify(
            layout, column, title, [cell for cell in cells[column] if not values.is_absent(cell)], options, report
        )
    _check_players(layout, header.number if header else 1, options)
    return layout


def _score_count(row: Row) -> int:
    return sum(values.score(cell) is not None for cell in row.cells)


def _is_totals(row: Row) -> bool:
    return values.says_total(next(cell for cell in row.cells if cell))


def _split(rows: list[Row]) -> tuple[Row | None, list[Row]]:
    """The header is the row without numbers that best covers the columns in use; what is above it is a title."""
    first = next((index for index, row in enumerate(rows) if _score_count(row) > 1 and not _is_totals(row)), None)
    if first is None:
        raise problems.NoScores
    used = {column for row in rows[first : first + 50] for column, cell in enumerate(row.cells) if cell}
    covers = {
        index: sum(bool(row.cell(column)) for column in used)
        for index, row in enumerate(rows[:first])
        if not _score_count(row) and sum(any(map(str.isalpha, cell)) for cell in row.cells) > 1
    }
    if not covers:
        return None, [row for index, row in enumerate(rows) if index >= first or _score_count(row)]
    best = max(reversed(covers), key=covers.__getitem__)
    return rows[best], [row for row in rows[best + 1 :] if row.cells != rows[best].cells]


def _titles(header: Row | None, cells: list[list[str]], options: Options) -> list[str]:
    if header is None:
        unnamed = [n for n, column in enumerate(cells) if _mostly_numbers(column) and not _counts_rows(column, 3)]
        if len(unnamed) != len(options.players):
            raise problems.NoNames(count=len(unnamed))
        given = dict(zip(unnamed, options.players, strict=True))
        return [given.get(column, "") for column in range(len(cells))]
    # An export guards a name like "=1+1" with an apostrophe.
    titles = [re.sub(r"^'(?=['=+\-@])", "", title) for title in header.cells]
    # Some programs write no header cell at all over the row numbers.
    numbered = _counts_rows(cells[0], 1) or all(values.day(cell) for cell in cells[0])
    if len(titles) == len(cells) - 1 and titles[0] and not _role(titles[0]) and numbered:
        titles.insert(0, "")
    return titles + [""] * (len(cells) - len(titles))


def _role(title: str) -> str | None:
    words = re.findall(r"[a-z0-9]+|#", values.fold(title))
    telling = [word for word in words if word not in _FILLERS] or words[:1]
    roles = [_ROLE_OF.get(word) for word in telling]
    # "Game date" is a date, and "Date de la partie" too.
    return None if not roles or None in roles else "date" if "date" in roles else roles[0]


def _mostly_numbers(column: list[str]) -> bool:
    filled = [cell for cell in column if not values.is_absent(cell)]
    return bool(filled) and 3 * sum(map(values.looks_numeric, filled)) >= len(filled)


def _counts_rows(column: list[str], fewest: int) -> bool:
    """0, 1, 2… or 1, 2, 3…, possibly starting again with each match."""
    numbers = [values.score(cell.rstrip(".)")) for cell in column if cell]
    if len(numbers) < fewest or numbers[0] not in (0, 1):
        return False
    steps = [before is not None and after == before + 1 for before, after in pairwise(numbers)]
    restarts = [after == numbers[0] for after in numbers[1:]]
    return all(map(max, steps, restarts)) and (2 * sum(steps) >= len(steps))


def _classify(layout: Layout, column: int, title: str, cells: list[str], options: Options, report: Report) -> None:
    key, role, numbers = names.key(title), _role(title), _mostly_numbers(cells)
    where = {"column": letter(column), "name": title, "option": "players"}
    dates = bool(cells) and all(values.day(cell, serial=role == "date") for cell in cells[:20])
    if {key, letter(column).lower()} & set(map(names.key, options.ignore)):
        pass
    elif key in map(names.key, options.players):
        layout.players[column] = title
        return
    elif role and role not in layout.roles and (role in ("round", "id", "match", "notes") or dates or not numbers):
        layout.roles[role] = column
        return
    elif dates and "date" not in layout.roles and not title:
        layout.roles["date"] = column
        return
    elif not title and not layout.players and _counts_rows(cells, 1):
        layout.roles.setdefault("id", column)
        return
    elif numbers and not options.players and not _FIGURES.search(values.fold(title)):
        if not title:
            raise problems.UnnamedColumn(column=letter(column))
        if not _counts_rows(cells, 4 if layout.players else 3):
            layout.players[column] = title
            return
        report.warn("column_counts_rows", _COUNTER, **where)
    elif not numbers and not options.players and any(values.score(cell) is not None for cell in cells):
        report.warn("column_ignored", _SOME_NUMBERS, **where)
    if title or cells:
        report.ignored_columns.append(title or letter(column))


def _check_players(layout: Layout, row: int, options: Options) -> None:
    seen = set()
    for column, title in layout.players.items():
        try:
            layout.players[column] = NameField().clean(title)
        except ValidationError as error:
            raise problems.BadName(row=row, column=letter(column), why=" ".join(error.messages)) from None
        if names.key(title) in seen:
            raise problems.SameName(name=title)
        seen.add(names.key(title))
    for name in options.players:
        if names.key(name) not in seen:
            raise problems.NoSuchColumn(name=name, columns=", ".join(filter(None, layout.titles)))
    if len(seen) < 2:
        raise problems.NoScores
