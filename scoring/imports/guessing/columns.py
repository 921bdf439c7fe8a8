"""The layout, and what each column is for."""

import re

from django.utils.translation import gettext_lazy as _

from rami.text import names
from scoring.imports import cell_values, problems
from scoring.imports.guessing import player_columns, titles
from scoring.imports.guessing.player_columns import Roles, label
from scoring.imports.options import Options
from scoring.imports.reading import Layout, Reading, Role
from scoring.imports.report import Report
from scoring.imports.table import Column, Table

_DATES = _("Column %(column)s (%(name)s) was read as the matches' dates.")
_SIDEWAYS = _("The rows were read as players, and the columns as their rounds.")


def propose(table: Table, reading: Reading, options: Options, report: Report) -> None:
    roles = _chosen(table, options, report)
    free = [column for column in table.columns if column not in roles]
    roles |= {} if roles or options.layout else _pairs(free)
    numeric = [column for column in free if titles.mostly_numbers(column.cells)]
    reading.layout = options.layout or _layout(free, numeric, roles, report)
    if reading.names_in_rows:
        _beside_names(table, reading, roles, report)
    else:
        player_columns.propose(table, roles, options, report)
    _find_dates(free, roles, report)
    figure = Role.SCORE if reading.names_in_rows else Role.PLAYER
    reading.columns = {
        column.key: figure if roles[column] in (Role.PLAYER, Role.SCORE) else roles[column] for column in table.columns
    }
    found = list(reading.columns.values())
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
            known = ", ".join(each.title or each.letter for each in table.columns[:100])
            report.refuse(unknown(name=name, columns=known))
    # A title may stand over several columns.
    ignored = set(map(names.key, options.ignore))
    found = [*map(table.find, options.ignore), *(each for each in table.columns if names.key(each.title) in ignored)]
    return roles | dict.fromkeys(filter(None, found), Role.IGNORE)


def _pairs(free: list[Column]) -> Roles:
    """As in "Winner, Score, Loser, Score": each column of scores takes its players from a column of names."""
    scores = [each for each in free if titles.mostly_numbers(each.cells) and titles.says_score(each.title)]
    named = [each for each in free if each not in scores and titles.says_name(each.title) and each.cells]
    paired = len(named) == len(scores) > 1 and not any(titles.mostly_numbers(each.cells) for each in named)
    if not paired or not {*named, *scores[:-1]}.issubset(scores[-1].left):
        return {}
    return dict.fromkeys(named, Role.NAME) | dict.fromkeys(scores, Role.PLAYER)


def _name_column(free: list[Column], roles: Roles) -> Column | None:
    chosen = (each for each in roles if roles[each] == Role.NAME)
    titled = (each for each in free if titles.role(each.title) == Role.NAME and not titles.mostly_numbers(each.cells))
    wordy = (each for each in free if titles.mostly_names(each.cells) and not titles.role(each.title))
    return next(chosen, None) or next(titled, None) or next(wordy, None)


def _plain(figures: list[Column]) -> list[Column]:
    return [each for each in figures if not titles.says_statistic(each.title) and not titles.says_thing(each.title)]


def _layout(free: list[Column], numeric: list[Column], roles: Roles, report: Report) -> str:
    named, chosen = _name_column(free, roles), list(roles.values())
    # Names that are also titles say who won or dealt.
    are_titles = named and not {each.title for each in numeric}.isdisjoint(named.cells)
    if not named or chosen.count(Role.NAME) > 1 or ((are_titles or Role.PLAYER in chosen) and named not in roles):
        return Layout.COLUMN_PER_PLAYER
    figures = [each for each in roles if roles[each] == Role.SCORE]
    # Numbers with no title, left of the names, count the matches and rounds.
    placed = [each for each in numeric if each.title or named in each.left]
    figures += [each for each in placed if titles.role(each.title) in (None, Role.SCORE)]
    scores = _plain(figures) or figures
    rounds = [each for each in scores if titles.numbered_role(each.title) in (Role.ROUND, Role.MATCH) or not each.title]
    if len(scores) > 1 and len(rounds) > len(scores) / 2 and (rounds[0].title or not named.title):
        return Layout.ROW_PER_PLAYER
    says_names = named in roles or titles.role(named.title) == Role.NAME
    if len(scores) == 1 or (says_names and any(titles.role(each.title) == Role.SCORE for each in scores)):
        return Layout.ROW_PER_SCORE
    if says_names and scores and named in scores[0].left and len(set(named.cells)) == len(named.cells) > 1:
        report.warn("layout_guessed", _SIDEWAYS, option="layout")
        return Layout.ROW_PER_PLAYER
    # "Name" over other people's columns may be the name of a game.
    says_players = scores and named in scores[0].left and named.title.casefold() in ("player", "joueur", "who")
    return Layout.ROW_PER_SCORE if says_players or named in roles else Layout.COLUMN_PER_PLAYER


def _beside_names(table: Table, reading: Reading, roles: Roles, report: Report) -> None:
    free = [column for column in table.columns if column not in roles]
    if named := _name_column(free, roles):
        roles[named] = Role.NAME
    numeric = [each for each in free if each not in roles and titles.mostly_numbers(each.cells)]
    first = next((block.columns for block in table.blocks if named in block.columns), [])
    if reading.layout == Layout.ROW_PER_SCORE:
        _find_scores([each for each in numeric if each in first], named, roles, report)
    # A later table may have other titles over its names or scores.
    for block in table.blocks:
        for own, model in zip(block.columns, first, strict=False):
            if own not in roles and model not in block.columns and roles.get(model) in (Role.NAME, Role.SCORE):
                roles[own] = roles[model]
    for column in (each for each in free if each not in roles):
        is_round = reading.layout == Layout.ROW_PER_PLAYER and titles.mostly_numbers(column.cells)
        roles[column] = _round_or_total(column, roles) if is_round else label(column, roles)


def _find_scores(numeric: list[Column], named: Column | None, roles: Roles, report: Report) -> None:
    """Choose the one column of scores, where others may hold running totals or the parts of a score."""
    counters = [each for each in numeric if not each.title and named and each in named.left]
    if len(counters) < len(numeric):
        roles |= zip(reversed(counters), (Role.ROUND, Role.MATCH), strict=False)
    figures = [each for each in numeric if each not in roles and titles.role(each.title) in (None, Role.SCORE)]
    plain = _plain(figures)
    only_score, with_score = ([c for c in plain if says(c.title)] for says in (titles.role, titles.says_score))
    if Role.SCORE not in roles.values() and (likely := only_score or with_score or plain or figures):
        roles[likely[0]] = Role.SCORE
        if len(likely) > 1:
            report.refuse(problems.ScoreUnclear(**likely[0].facts()))


def _round_or_total(column: Column, roles: Roles) -> str:
    rounds = [each for each in column.left if roles.get(each) == Role.SCORE]
    if titles.numbered_role(column.title) or re.search(r"\d$", column.title):
        return Role.SCORE
    if cell_values.says_total(column.title) or (
        not column.title and titles.adds_up(column.cells, [c.cells for c in rounds])
    ):
        return Role.TOTAL
    unknown = _plain([column]) and not titles.role(column.title)
    # Where rounds are numbered, a column with another title is something else.
    numbered = column.title and any(re.search(r"\d", each.title) for each in rounds)
    return Role.SCORE if unknown and not numbered and Role.NAME in map(roles.get, column.left) else label(column, roles)


def _find_dates(free: list[Column], roles: Roles, report: Report) -> None:
    """If no column is titled as the date, use the first unused one that holds mostly dates."""
    for column in () if Role.DATE in roles.values() else free:
        if roles[column] in (Role.IGNORE, Role.MATCH) and titles.mostly_dates(column.cells):
            if column.title and roles[column] != Role.MATCH:
                report.warn("date_column_guessed", _DATES, **column.facts(), option="ignore")
            roles[column] = Role.DATE
            return
