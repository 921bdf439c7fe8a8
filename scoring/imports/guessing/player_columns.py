"""Which columns are players, in a sheet that has one for each."""

from itertools import pairwise, takewhile

from django.utils.translation import gettext_lazy as _

from scoring.imports import cell_values, problems
from scoring.imports.guessing import titles
from scoring.imports.options import Options
from scoring.imports.reading import Role, Scores
from scoring.imports.report import Report
from scoring.imports.table import Block, Column, Table

_COUNTER = _("Column %(column)s (%(name)s) only counts the rows, so it is not a player.")
_ROW_SUM = _("Column %(column)s (%(name)s) adds up others, so it is not a player.")
_NO_PLAYER = _("Column %(column)s (%(name)s) seems not to be a player, and was left out.")
_ODD_PLAYER = _("Column %(column)s (%(name)s) was read as a player, but does not look like one.")

Roles = dict[Column, str]


def propose(table: Table, roles: Roles, options: Options, report: Report) -> None:
    titled = next((block for block in table.blocks if block.header), None)
    all_listed = bool(options.players and titled) or list(roles.values()).count(Role.NAME) > 1
    for column in (each for each in table.columns if each not in roles):
        players = [each.cells for each in column.left if roles.get(each) == Role.PLAYER]
        if titles.role(column.title):
            roles[column] = label(column, roles) if all_listed else _label_or_player(column, roles, report)
        elif not column.title and column.cells and all(map(titles.names_a_match, column.cells[:20])):
            roles[column] = Role.MATCH
        elif not column.title and not players and titles.counts_rows(column.cells, 1 if titled else 3):
            roles[column] = Role.ROUND
        elif all_listed or _has_no_scores(column) or (players and _is_side_note(column)):
            roles[column] = Role.IGNORE
        else:
            roles[column] = _player_or_not(column, players, titled, options, report)
    _give_titles([each for each in table.columns if roles[each] in (Role.PLAYER, Role.SCORE)], titled, options, report)


def label(column: Column, roles: Roles) -> str:
    """The role of a column that holds no scores."""
    role = titles.role(column.title)
    if role == Role.DATE and not titles.mostly_dates(column.cells, serial=True):
        # "Day" may hold a weekday or count the days, but "Date" must hold dates.
        if "date" not in cell_values.fold(column.title):
            return Role.MATCH if titles.mostly_numbers(column.cells) else Role.IGNORE
        return role if column.cells else Role.IGNORE
    # Beside a column of names, a number that is different on every row is an id: a round has a row for each player.
    is_id = role == Role.ROUND and Role.NAME in roles.values() and len(set(column.cells)) == len(column.cells)
    is_the_game = role == Role.MATCH and all(cell.casefold().startswith(("rummy", "rami")) for cell in column.cells)
    if is_id or (is_the_game and len(set(column.cells)) == 1) or role in (None, Role.NAME, Role.SCORE):
        return Role.IGNORE
    return str(role)


def _label_or_player(column: Column, roles: Roles, report: Report) -> str:
    """For a title such as "Round" or "Day", which could be somebody's name."""
    counts = titles.counts_rows(column.cells, 2) or all(
        0 <= n <= len(column.cells) for n in titles.figures(column.cells)
    )
    if column.title.upper() == "N" and not counts:
        return Role.PLAYER
    if titles.role(column.title) in (Role.NAME, Role.SCORE) or not titles.like_scores(column.cells):
        return label(column, roles)
    report.refuse(problems.ColumnUnclear(**column.facts()))
    return Role.PLAYER


def _has_no_scores(column: Column) -> bool:
    if titles.says_statistic(column.title) or titles.numbered_role(column.title) == Role.SCORE:
        return True
    return titles.mostly_dates(column.cells) or not any(map(cell_values.looks_numeric, column.cells))


def _is_side_note(column: Column) -> bool:
    """Whether it has no title and lies beyond two empty columns. Nearer, it may be scores."""
    untitled = takewhile(lambda each: not each.title, reversed([*column.left, column]))
    return any(not one.cells and not other.cells for one, other in pairwise(untitled))


def _player_or_not(
    column: Column, players: list[list[str]], titled: Block | None, options: Options, report: Report
) -> str:
    """Any title could be a name, so go by whether the numbers are like scores."""
    facts, own = column.facts() | {"option": "players"}, titles.figures(column.cells)
    if titles.adds_up(column.cells, players) or any(titles.accumulates(column.cells, each) for each in players):
        report.warn("column_adds_up", _ROW_SUM, **facts)
        return Role.IGNORE
    if not titles.mostly_numbers(column.cells) or titles.says_thing(column.title):
        report.warn("column_ignored", _NO_PLAYER, **facts)
        return Role.IGNORE
    if titled and column.title and titles.counts_rows(column.cells, 4 if players else 3):
        report.warn("column_counts_rows", _COUNTER, **facts)
        width = titled.all_rows[0].width
        if not column.left and all(row.width == width + 1 > len(row.cells) for row in titled.rows[:20]):
            report.refuse(problems.NamesMisaligned(**column.facts()))
        return Role.ROUND
    huge = len(players) > 1 and min(own, default=0) > 999 >= max(titles.figures(players[0] + players[1]), default=0)
    if huge and options.scores != Scores.FINAL:
        report.refuse(problems.ColumnUnclear(**column.facts()))
    odd_title = cell_values.looks_numeric(column.title) or titles.numbered_role(column.title) == Role.ROUND
    small = len(players) > 1 and len(own) > 1 and all(0 <= figure < 10 for figure in own)
    if small or (len(own) > 2 and len(set(own)) == 1) or odd_title:
        report.warn("column_doubtful", _ODD_PLAYER, **column.facts(), option="ignore")
    return Role.PLAYER


def _give_titles(players: list[Column], titled: Block | None, options: Options, report: Report) -> None:
    unnamed = [column for column in players if not column.title]
    given = options.players if not titled and len(options.players) == len(unnamed) else ()
    for index, column in enumerate(unnamed):
        column.title = given[index] if given else options.titles.get(column.letter, "")
        if not column.title and titled:
            report.refuse(problems.UnnamedColumn(column=column.letter))
        elif not column.title and len(unnamed) > 1:
            report.refuse(problems.NoNames(count=len(unnamed)))
