"""What each column is for."""

from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from rami.text import names
from rami.web.forms import NameField
from scoring.imports import cell_values, column_hints, header, problems
from scoring.imports.grid import Row, letter
from scoring.imports.options import Options, Report

_COUNTER = _(
    "Column %(column)s (%(name)s) only counts the rows, so it is not a player. If it is, list it in “players”."
)
_SOME_NUMBERS = _(
    "Column %(column)s (%(name)s) is mostly text, and was ignored. If it is a player, list it in “players”."
)
_ROW_SUM = _("Column %(column)s (%(name)s) adds up the others, so it is not a player. If it is, list it in “players”.")
_THING = _("Column %(column)s (%(name)s) seems not to be a player, and was ignored. If it is, list it in “players”.")
_ODD_PLAYER = _("Column %(column)s (%(name)s) was read as a player. If it is not one, list it in “ignore”.")
_DATES = _("Column %(column)s (%(name)s) was read as the matches' dates. If it is not, list it in “ignore”.")
# Points. One round seldom scores more, so a column whose every number does is unlikely to be a player's.
_HUGE = 500


@dataclass
class Layout:
    above: list[Row]
    body: list[Row]
    titles: list[str]
    players: dict[int, str] = field(default_factory=dict)
    roles: dict[str, int] = field(default_factory=dict)
    # Several columns, such as "Session" and "Game", can identify a match together.
    match_columns: list[int] = field(default_factory=list)


@dataclass
class Column:
    index: int
    title: str
    cells: list[str]  # without the empty ones

    def facts(self) -> dict[str, str]:
        return {"column": letter(self.index), "name": self.title}


def find(rows: list[Row], options: Options, report: Report) -> Layout:
    at = header.find(rows)
    start = next(n for n, row in enumerate(rows) if _is_round(row)) if at is None else at + 1
    cells = _cells(rows[start:], 0 if at is None else len(rows[at].cells))
    titles = header.given(cells, options) if at is None else header.written(rows[at], cells)
    layout = Layout(rows[: start if at is None else at], rows[start:], titles)
    columns = [Column(index, title, cells[index]) for index, title in enumerate(titles)]
    wanted = [column for column in columns if not _is_set_aside(column, columns, options)]
    exported = header.is_export(rows) and not options.players
    for column in wanted:
        if exported and column.index >= header.EXPORT_LABELS and column.title and column_hints.figures(column.cells):
            layout.players[column.index] = column.title
        else:
            _classify(column, layout, columns, options, report)
    _find_dates(wanted, layout, report)
    if at is not None and not options.players and not exported:
        _check_alignment(rows[at], columns[0], layout)
        _doubt_players([columns[index] for index in layout.players], options, report)
    used = {*layout.players, *layout.roles.values(), *layout.match_columns}
    report.ignored_columns += [
        each.title or letter(each.index) for each in columns if each.index not in used and (each.title or each.cells)
    ]
    _check_players(layout, 1 if at is None else rows[at].number, options)
    return layout


def _is_round(row: Row) -> bool:
    return any(map(cell_values.looks_numeric, row.filled()))


def _cells(body: list[Row], width: int) -> list[list[str]]:
    columns: list[list[str]] = [[] for _column in range(width)]
    for row in filter(header.has_scores, body):
        columns += [[] for _column in range(len(row.cells) - len(columns))]
        for column, cell in zip(columns, row.cells, strict=False):
            if cell and not cell_values.is_absent(cell):
                column.append(cell)
    return columns


def _is_set_aside(column: Column, columns: list[Column], options: Options) -> bool:
    """Whether `ignore` names the column. Titles come before letters: a player called "A" need not be in column A."""
    ignored = set(map(names.key, options.ignore))
    letters = ignored - {names.key(each.title) for each in columns} if ignored else ignored
    return names.key(column.title) in ignored or letter(column.index).lower() in letters


def _classify(column: Column, layout: Layout, columns: list[Column], options: Options, report: Report) -> None:
    if names.key(column.title) in map(names.key, options.players):
        layout.players[column.index] = column.title
    elif role := column_hints.role(column.title):
        if column_hints.like_scores(column.cells) and not options.players:
            raise problems.ColumnUnclear(**column.facts())
        _give_role(column, role, layout)
    elif not column.title and not layout.players and column_hints.counts_rows(column.cells, 1):
        layout.roles.setdefault("id", column.index)
    elif not options.players and _is_player(column, layout, columns, report):
        layout.players[column.index] = column.title


def _give_role(column: Column, role: str, layout: Layout) -> None:
    if role == "date" and not column_hints.mostly_dates(column.cells, serial=True):
        # "Day" may hold a weekday or count the days, but "Date" must hold dates.
        if "date" not in cell_values.fold(column.title):
            role = "match" if column_hints.mostly_numbers(column.cells) else ""
        elif not column.cells:
            return
    if role == "match":
        layout.match_columns.append(column.index)
    elif role:
        layout.roles.setdefault(role, column.index)


def _is_player(column: Column, layout: Layout, columns: list[Column], report: Report) -> bool:
    if column_hints.is_statistic_title(column.title) or column_hints.mostly_dates(column.cells):
        return False
    if not column_hints.mostly_numbers(column.cells):
        if column_hints.figures(column.cells):
            report.warn("column_ignored", _SOME_NUMBERS, **column.facts(), option="players")
        return False
    scores = [columns[index].cells for index in layout.players]
    if column_hints.adds_up(column.cells, scores) or any(
        column_hints.accumulates(column.cells, each) for each in scores
    ):
        report.warn("column_adds_up", _ROW_SUM, **column.facts(), option="players")
        return False
    if not column.title:
        if _is_far_off(column, layout, columns):
            return False
        raise problems.UnnamedColumn(column=letter(column.index))
    if column_hints.counts_rows(column.cells, 4 if layout.players else 3):
        report.warn("column_counts_rows", _COUNTER, **column.facts(), option="players")
        layout.roles.setdefault("id", column.index)
        return False
    if column_hints.is_unlikely_player_title(column.title):
        report.warn("column_ignored", _THING, **column.facts(), option="players")
        return False
    return True


def _is_far_off(column: Column, layout: Layout, columns: list[Column]) -> bool:
    """Whether the column is a side note, two or more empty columns right of the table. Nearer, it may be a score."""
    edge = max(each.index for each in columns if each.title)
    return bool(layout.players) and column.index > edge and not any(each.cells for each in columns[edge + 1 : edge + 3])


def _find_dates(columns: list[Column], layout: Layout, report: Report) -> None:
    """If no column is titled as the date, use the first unused one that holds mostly dates."""
    taken = {*layout.players, *layout.roles.values()}
    for column in columns:
        if "date" not in layout.roles and column.index not in taken and column_hints.mostly_dates(column.cells):
            layout.roles["date"] = column.index
            if column.title and column.index not in layout.match_columns:
                report.warn("date_column_guessed", _DATES, **column.facts(), option="ignore")


def _check_alignment(names_row: Row, first: Column, layout: Layout) -> None:
    """Refuse a sheet whose names may be one column too far left: the first is over the row numbers."""
    counted = layout.roles.get("id") == 0 and first.title and not column_hints.role(first.title)
    if counted and all(row.width == names_row.width + 1 > len(row.cells) for row in layout.body[:20]):
        raise problems.NamesMisaligned(**first.facts())


def _doubt_players(players: list[Column], options: Options, report: Report) -> None:
    """Warn about or refuse player columns whose numbers do not look like scores, since any title could be a name."""
    if players and all(column_hints.numbered_role(each.title) in ("round", "match") for each in players):
        raise problems.Sideways
    figures = {column.index: column_hints.figures(column.cells) for column in players}
    huge = [column for column in players if min(figures[column.index], default=0) > _HUGE]
    if huge and len(players) - len(huge) > 1 and options.scores != "final":
        raise problems.ColumnUnclear(**huge[0].facts())
    odd = column_hints.odd_ones_out(figures)
    for column in players:
        if cell_values.looks_numeric(column.title) or column.index in odd:
            report.warn("column_doubtful", _ODD_PLAYER, **column.facts(), option="ignore")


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
