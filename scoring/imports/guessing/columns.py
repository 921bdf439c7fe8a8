"""The layout, and what each column is for."""

from itertools import pairwise, takewhile

from django.utils.translation import gettext_lazy as _

from scoring.imports import cell_values, problems
from scoring.imports.guessing import titles
from scoring.imports.options import Options
from scoring.imports.reading import Layout, Reading, Role
from scoring.imports.report import Report
from scoring.imports.table import Column, Table

_COUNTER = _("Column %(column)s (%(name)s) only counts the rows, so it is not a player.")
_ROW_SUM = _("Column %(column)s (%(name)s) adds up others, so it is not a player.")
_NO_PLAYER = _("Column %(column)s (%(name)s) seems not to be a player, and was left out.")
_ODD_PLAYER = _("Column %(column)s (%(name)s) was read as a player, but does not look like one.")
_DATES = _("Column %(column)s (%(name)s) was read as the matches' dates.")
_FIGURES = (Role.PLAYER, Role.SCORE)

Roles = dict[Column, str]


def propose(table: Table, reading: Reading, options: Options, report: Report) -> None:
    roles = _chosen(table, options, report)
    free = [column for column in table.columns if column not in roles]
    numeric = [column for column in free if titles.mostly_numbers(column.cells)]
    reading.layout = options.layout or _layout(free, numeric, roles)
    if reading.names_in_rows and Role.NAME not in roles.values() and (named := _name_column(free)):
        roles[named] = Role.NAME
    if reading.layout == Layout.ROW_PER_SCORE:
        _find_scores([each for each in numeric if each not in roles], roles, report)
    for column in (each for each in free if each not in roles):
        if reading.layout == Layout.COLUMN_PER_PLAYER:
            roles[column] = _beside_players(column, table, roles, options, report)
        elif reading.layout == Layout.ROW_PER_PLAYER and column in numeric:
            roles[column] = _beside_names(column, roles)
        else:
            roles[column] = _label(column, roles)
    _find_dates(free, roles, report)
    if reading.names_in_rows:
        roles = {column: Role.SCORE if role in _FIGURES else role for column, role in roles.items()}
    else:
        roles = {column: Role.PLAYER if role in _FIGURES else role for column, role in roles.items()}
        _name_players(table, roles, options, report)
    reading.columns = {column.key: roles[column] for column in table.columns}
    found = list(roles.values())
    if found.count(Role.PLAYER) < 2 and not (Role.NAME in found and Role.SCORE in found):
        report.refuse(problems.NoScores())


def _chosen(table: Table, options: Options, report: Report) -> Roles:
    roles: Roles = {}
    players = options.players if any(column.title for column in table.columns) else ()
    for name, role in (dict.fromkeys(players, Role.PLAYER) | dict(options.columns)).items():
        if column := table.find(name):
            roles[column] = role
        elif not report.refusal:
            unknown = problems.UnknownColumn if name in options.columns else problems.NoSuchColumn
            report.refuse(
                unknown(name=name, columns=", ".join(each.title or each.letter for each in table.columns[:100]))
            )
    ignored = {column.title or column.key for column in map(table.find, options.ignore) if column}
    return roles | {column: Role.IGNORE for column in table.columns if (column.title or column.key) in ignored}


def _name_column(free: list[Column]) -> Column | None:
    titled = (each for each in free if titles.role(each.title) == Role.NAME and not titles.mostly_numbers(each.cells))
    return next(titled, None) or next((each for each in free if titles.mostly_names(each.cells)), None)


def _layout(free: list[Column], numeric: list[Column], roles: Roles) -> str:
    chosen = list(roles.values())
    named = next((each for each in roles if roles[each] == Role.NAME), None) or _name_column(free)
    # Names that are also titles say who won or dealt.
    titled = named and not {each.title for each in numeric}.isdisjoint(named.cells)
    if not named or ((titled or Role.PLAYER in chosen) and Role.NAME not in chosen):
        return Layout.COLUMN_PER_PLAYER
    figures = [each for each in roles if roles[each] == Role.SCORE] + [
        each for each in numeric if named in each.left and titles.role(each.title) in (None, Role.SCORE)
    ]
    scores = [each for each in figures if not titles.says_statistic(each.title) and not titles.says_thing(each.title)]
    rounds = [each for each in scores if titles.numbered_role(each.title) in (Role.ROUND, Role.MATCH) or not each.title]
    if len(scores) > 1 and len(rounds) > len(scores) / 2 and (rounds[0].title or not named.title):
        return Layout.ROW_PER_PLAYER
    says_names = named in roles or titles.role(named.title) == Role.NAME
    one_figure = len(scores or figures) == 1 and not any(titles.like_scores(each.cells) for each in named.left)
    if one_figure or (says_names and any(titles.role(each.title) == Role.SCORE for each in scores)):
        return Layout.ROW_PER_SCORE
    # "Name" over other people's columns may be the name of a game.
    said_plainly = named in roles or named.title.casefold() in ("player", "joueur", "who")
    return Layout.ROW_PER_SCORE if said_plainly and (figures or named in roles) else Layout.COLUMN_PER_PLAYER


def _find_scores(numeric: list[Column], roles: Roles, report: Report) -> None:
    """Choose the one column of scores, where others may hold running totals or the parts of a score."""
    named = next((each for each in roles if roles[each] == Role.NAME), None)
    counters = [each for each in numeric if not each.title and named and each in named.left]
    if len(counters) < len(numeric):
        roles |= zip(reversed(counters), (Role.ROUND, Role.MATCH), strict=False)
    figures = [each for each in numeric if each not in roles and titles.role(each.title) in (None, Role.SCORE)]
    plain = [each for each in figures if not titles.says_statistic(each.title) and not titles.says_thing(each.title)]
    titled = [each for each in plain if titles.role(each.title)] or [
        each for each in plain if titles.says_score(each.title)
    ]
    if Role.SCORE not in roles.values() and (likely := titled or plain or figures):
        roles[likely[0]] = Role.SCORE
        if len(likely) > 1:
            report.refuse(problems.ScoreUnclear(**likely[0].facts()))


def _label(column: Column, roles: Roles) -> str:
    """The role of a column that holds no scores."""
    role = titles.role(column.title)
    if role == Role.DATE and not titles.mostly_dates(column.cells, serial=True):
        # "Day" may hold a weekday or count the days, but "Date" must hold dates.
        if "date" not in cell_values.fold(column.title):
            return Role.MATCH if titles.mostly_numbers(column.cells) else Role.IGNORE
        return role if column.cells else Role.IGNORE
    # Beside a column of names, a number that is different on every row is an id: a round has a row for each player.
    is_id = role == Role.ROUND and Role.NAME in roles.values() and len(set(column.cells)) == len(column.cells)
    return Role.IGNORE if is_id or role in (None, Role.NAME, Role.SCORE) else str(role)


def _beside_names(column: Column, roles: Roles) -> str:
    rounds = [each.cells for each in column.left if roles.get(each) == Role.SCORE]
    if titles.numbered_role(column.title):
        return Role.SCORE
    if cell_values.says_total(column.title) or (not column.title and titles.adds_up(column.cells, rounds)):
        return Role.TOTAL
    after_names = Role.NAME in map(roles.get, column.left)
    unknown = not (titles.role(column.title) or titles.says_statistic(column.title) or titles.says_thing(column.title))
    # Where rounds are numbered, a column with another title is something else.
    numbered = column.title and any(titles.numbered_role(each.title) for each in column.left)
    return Role.SCORE if after_names and unknown and not numbered else _label(column, roles)


def _beside_players(column: Column, table: Table, roles: Roles, options: Options, report: Report) -> str:
    players = [each.cells for each in column.left if roles.get(each) == Role.PLAYER]
    header = next((block for block in table.blocks[:2] if block.header), None)
    listed, facts = bool(options.players and header), column.facts() | {"option": "players"}
    if role := titles.role(column.title):
        # N is an initial, unless its numbers count the rounds.
        is_initial = column.title.upper() == "N" and not all(
            0 <= n <= len(column.cells) for n in titles.figures(column.cells)
        )
        is_initial = is_initial and not titles.counts_rows(column.cells, 2)
        if listed or role in (Role.NAME, Role.SCORE) or not (is_initial or titles.like_scores(column.cells)):
            return _label(column, roles)
        if not is_initial:
            report.refuse(problems.ColumnUnclear(**column.facts()))
        return Role.PLAYER
    if not column.title and not players and titles.counts_rows(column.cells, 1 if header else 3):
        return Role.ROUND
    # Beyond two empty columns, numbers with no title are a side note. Nearer, they may be scores.
    beyond = takewhile(lambda each: not each.title, reversed(column.left if players and not column.title else []))
    far_off = any(not a.cells and not b.cells for a, b in pairwise(beyond))
    no_name = titles.says_statistic(column.title) or titles.numbered_role(column.title) == Role.SCORE
    numbers = titles.mostly_numbers(column.cells)
    if (
        listed
        or far_off
        or no_name
        or titles.mostly_dates(column.cells)
        or not (numbers or titles.figures(column.cells))
    ):
        return Role.IGNORE
    if titles.adds_up(column.cells, players) or any(titles.accumulates(column.cells, each) for each in players):
        report.warn("column_adds_up", _ROW_SUM, **facts)
        return Role.IGNORE
    if not numbers or titles.says_thing(column.title):
        report.warn("column_ignored", _NO_PLAYER, **facts)
        return Role.IGNORE
    if header and column.title and titles.counts_rows(column.cells, 4 if players else 3):
        report.warn("column_counts_rows", _COUNTER, **facts)
        width = header.all_rows[0].width
        if not column.left and all(row.width == width + 1 > len(row.cells) for row in header.rows[:20]):
            report.refuse(problems.NamesMisaligned(**column.facts()))
        return Role.ROUND
    _doubt(column, players, report)
    return Role.PLAYER


def _doubt(column: Column, players: list[list[str]], report: Report) -> None:
    """Any title could be a name, so go by whether the numbers are like scores."""
    own = titles.figures(column.cells)
    if len(players) > 1 and min(own, default=0) > 999 >= max(titles.figures(players[0] + players[1]), default=0):
        report.refuse(problems.ColumnUnclear(**column.facts()))
    small = len(players) > 1 and len(own) > 1 and all(0 <= figure < 10 for figure in own)
    if small or (len(own) > 2 and len(set(own)) == 1) or cell_values.looks_numeric(column.title):
        report.warn("column_doubtful", _ODD_PLAYER, **column.facts(), option="ignore")


def _find_dates(free: list[Column], roles: Roles, report: Report) -> None:
    """If no column is titled as the date, use the first unused one that holds mostly dates."""
    for column in free:
        unused = roles[column] in (Role.IGNORE, Role.MATCH)
        if unused and Role.DATE not in roles.values() and titles.mostly_dates(column.cells):
            if column.title and roles[column] != Role.MATCH:
                report.warn("date_column_guessed", _DATES, **column.facts(), option="ignore")
            roles[column] = Role.DATE


def _name_players(table: Table, roles: Roles, options: Options, report: Report) -> None:
    """Give a title to each player's column that has none, from the options."""
    unnamed = [column for column in table.columns if roles[column] == Role.PLAYER and not column.title]
    headless = not any(column.title for column in table.columns)
    given = options.players if headless and len(options.players) == len(unnamed) else ()
    for index, column in enumerate(unnamed):
        column.title = given[index] if given else options.titles.get(column.letter, "")
        if not column.title and headless and len(unnamed) > 1:
            report.refuse(problems.NoNames(count=len(unnamed)))
        elif not column.title and not headless:
            report.refuse(problems.UnnamedColumn(column=column.letter))
