"""The conventions of our own CSV export, which is otherwise read like any other sheet."""

import re
from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from rami.rules import Refusal
from rami.text import names
from scoring.exports import csv_conventions
from scoring.exports.csv_conventions import FORMULA_START, STARTING_SCORES, in_every_language
from scoring.imports.grid import Row
from scoring.imports.guessing import titles
from scoring.imports.options import Options
from scoring.imports.parsed import ParsedMatch
from scoring.imports.reading import Kind, Role, Scores
from scoring.imports.records import SheetMatch, first
from scoring.imports.report import Report
from scoring.imports.table import Table
from scoring.queries.sides import PARTNERS_JOINED_BY
from scoring.services.players import as_id

_ROLES = [Role.MATCH, Role.DATE, Role.ROUND, Role.DEALER, Role.NOTES]
EXPORT_LABELS = len(_ROLES)
_MOST_PARTS = 10  # of a side's name, between ampersands
_NO_SIDES = _("The partners named in the match that starts on row %(row)s are not its players. Each counts alone.")


def is_export(rows: list[list[str]]) -> bool:
    """From the cells of a file's first two rows."""
    roles = [titles.role(title) for title in rows[0][:EXPORT_LABELS]] if len(rows) > 1 and rows[1] else []
    return roles == _ROLES and bool(re.fullmatch(r"[0-9a-f-]{36}", rows[1][0]))


def headers(rows: list[Row]) -> dict[int, str]:
    """A large club's export has many."""
    return {row.number: Kind.TITLES for row in rows if row.cells[:EXPORT_LABELS] == rows[0].cells[:EXPORT_LABELS]}


def with_roles(table: Table, options: Options) -> Options:
    """Every column past the fifth is a player, whatever its title. Results have a mark of their own."""
    players = (column for block in table.blocks for column in block.columns[EXPORT_LABELS:] if not options.players)
    roles: dict[str, str] = {each.key: Role.PLAYER for each in players if each.title and titles.figures(each.cells)}
    return replace(options, scores=Scores.ROUNDS, columns=roles | dict(options.columns))


def is_result(sheet_match: SheetMatch) -> bool:
    line = first(sheet_match.rounds[0]).line
    marked = csv_conventions.is_result(line.places.cell(line.row, Role.NOTES))
    return marked and line.round == 0 and len(sheet_match.scored()) == 1


def read_back(sheet_match: SheetMatch, match: ParsedMatch, report: Report) -> None:
    """Restore the starting scores, sides, note and whether it is over, if the match has an id, as only ours have."""
    match.source_id = as_id(first(sheet_match.scored()[0]).line.match)
    if not match.source_id:
        return
    label, _newline, rest = match.note.partition("\n")
    if label in in_every_language(STARTING_SCORES) and len(match.rounds) > 1:
        match.note = rest
        for number, scored in match.rounds.pop(0).entries.items():
            match.seats[number].starting_score = scored.score
    elif not match.rounds and csv_conventions.is_result(label):
        match.note = rest
    match.note = re.sub(f"^'(?={FORMULA_START})", "", match.note)
    _read_sides(match, report)
    last = first(sheet_match.rounds[-1]).line
    if rules := csv_conventions.read_unfinished(last.places.cell(last.row, Role.NOTES)):
        match.stopped, match.rules = "", rules


def _read_sides(match: ParsedMatch, report: Report) -> None:
    """Take the sides out of the note, last line first. If they do not fit the players, they stay there."""
    lines = match.note.split("\n")
    free = {names.key(seat.name): number for number, seat in enumerate(match.seats)}
    teams: list[list[int]] = []
    for place, line in reversed(list(enumerate(lines))):
        if free and (side := csv_conventions.read_side(line)):
            keys = _names_in(side.split(PARTNERS_JOINED_BY, _MOST_PARTS), set(free)) or []
            teams.insert(0, [free.pop(key) for key in keys])
            del lines[place]
    if not teams:
        return
    try:
        match.make_teams(teams)
    except Refusal:
        report.warn("unknown_partners", _NO_SIDES, row=match.row)
    else:
        match.note = "\n".join(lines)


def _names_in(parts: list[str], keys: set[str]) -> list[str] | None:
    """The keys of the names that these parts spell, or None. A name may itself hold an ampersand."""
    if not parts:
        return []
    for length in range(len(parts), 0, -1):
        key = names.key(PARTNERS_JOINED_BY.join(parts[:length]))
        if key in keys and (rest := _names_in(parts[length:], keys - {key})) is not None:
            return [key, *rest]
    return None
