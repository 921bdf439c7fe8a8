"""Whether the figures are round scores, running totals or final totals."""

import re
from itertools import pairwise
from math import lgamma, log, log1p
from statistics import median_low

from django.utils.translation import gettext_lazy as _

from rami.rules import Rules
from scoring.imports import problems
from scoring.imports.guessing import titles
from scoring.imports.reading import Layout, Reading, Role, Scores
from scoring.imports.records import SheetMatch, first, misses, sums
from scoring.imports.report import Report

# (Mean round score, spread, log-odds penalty) for a typical table, and for the rarer tables that score high.
_TABLES = ((50, 55, 0), (105, 65, 2))
_RISING_BY_CHANCE = 5  # log-odds subtracted from the evidence of numbers that only rise
_SAMPLE_MATCHES = 500
_LEAST_GAIN = 5  # points for each player, on each row
_NOT_RULED_OUT, _POSSIBLE, _LIKELY, _CERTAIN = -3, 0, 2, 12  # thresholds on the log-odds from `_odds`
_MAYBE_RUNNING = _("From row %(row)s the figures were read as each round's scores, but could be running totals.")
_MAYBE_FINAL = _("The figures were read as each round's scores, but could be the final totals of whole matches.")
_ROW_EACH = _("Every row has a match of its own. If that column numbers the rounds, say so.")
_FINAL = _("The figures were read as the final totals of whole matches.")

Figures = list[dict[str, int]]  # a match's, by round and player


def propose(sheet_matches: list[SheetMatch], reading: Reading, report: Report, *, last_row_unclear: bool) -> str:
    """`sheet_matches` were read as rounds. A sheet uses one style, so the odds of its matches add up."""
    sheet_matches = sheet_matches[:_SAMPLE_MATCHES]
    matches = [
        [{name: each.score for name, each in row.items()} for row in sheet_match.scored()]
        for sheet_match in sheet_matches
    ]
    rises = [rise for rounds in matches for rise in _rises(rounds)]
    tops = [max(row.values()) for rounds in matches for row in rounds]
    usual, target = median_low(tops), Rules().target
    climbing = 5 * sum(rises) >= 4 * len(rises) > 0 and (len(rises) > 3 or tops[0] < target)
    one_row_each = not rises and (
        reading.layout == Layout.ROW_PER_SCORE or (len(sheet_matches) > 2 and usual > target / 2)
    )
    columns = {record.line.places.columns[record.position].title for record in sheet_matches[0].rounds[0].values()}
    matches_across = reading.names_in_rows and usual > target / 2 and all(map(titles.names_a_match, columns))
    if (one_row_each or matches_across or (usual >= target and not climbing)) and not _has_round_one(sheet_matches[0]):
        if not reading.names_in_rows or usual < target:
            report.warn("read_as_results", _FINAL, option="scores")
        return Scores.FINAL
    odds = [
        (_odds(sheet_match, rounds), sheet_match.row)
        for sheet_match, rounds in zip(sheet_matches, matches, strict=True)
        if len(rounds) > 1
    ]
    overall, (best, row) = sum(each for each, _row in odds), max(odds, default=(0, 0))
    # A few rows are weak evidence either way, so doubt at lower odds if the numbers keep growing.
    possible = bool(odds) and overall > (_NOT_RULED_OUT if all(rises) else _POSSIBLE)
    # Asked about the last row first, someone with running totals would rightly say "totals", and lose a round.
    if overall > _LIKELY or (possible and last_row_unclear and all(rises)):
        report.refuse(problems.MaybeRunning(row=row))
    elif possible or best > _CERTAIN:
        report.warn("maybe_running", _MAYBE_RUNNING, row=row, option="scores")
    elif usual > target / 2:
        report.warn("maybe_results", _MAYBE_FINAL, option="scores")
    elif not rises and len(sheet_matches) > 2 and Role.MATCH in reading.columns.values():
        report.warn("match_a_row", _ROW_EACH, option="ignore")
    return Scores.ROUNDS


def _has_round_one(sheet_match: SheetMatch) -> bool:
    """Whether the sheet says in words that this is round 1. Results may be numbered too, under "#" or "Id"."""
    line = first(sheet_match.rounds[0]).line
    said = [line.places.columns[position].title for position in line.places.of[Role.ROUND]]
    return line.round == 1 and any(re.search("round|hand|manche|tour|donne", title, re.I) for title in said)


def _rises(rounds: Figures) -> list[bool]:
    """For each row, whether the sum of all the players rose, as running totals do even when one player's falls."""
    rows = rounds[:-1] if len(rounds) > 2 and rounds[-1] == rounds[-2] else rounds
    return [
        sum(figure - before.get(name, 0) for name, figure in after.items()) >= _LEAST_GAIN * len(after)
        for before, after in pairwise(rows)
    ]


def _odds(sheet_match: SheetMatch, rounds: Figures) -> float:
    """The log-odds that these are running totals: which look more like scores, the numbers or their differences?"""
    added = sums(sheet_match.scored())
    if any(first(each).is_total and not misses(each, added) for each in sheet_match.rounds):
        return -_CERTAIN
    columns = [[row[name] for row in rounds if name in row] for name in added]
    # The first row is the same under both readings, so it is no evidence.
    pairs = [pair for column in columns for pair in pairwise(column)]
    if all(before == after for before, after in pairs):
        return 0
    odds = _rarity([after for _before, after in pairs]) - _rarity([after - before for before, after in pairs])
    if len(rounds) > 2 and all(before <= after for before, after in pairs):
        # n round scores are in rising order by chance once in n!, for each player, however small they are.
        rising = sum(lgamma(len(set(column)) + 1) for column in columns) - _RISING_BY_CHANCE
        odds = max(odds, rising if max(map(max, columns)) >= 100 else min(rising, _LIKELY))
    return odds if len(rounds) > 2 else odds - 1


def _rarity(scores: list[int]) -> float:
    """The negative log-likelihood of these as round scores, under Student's t with 5 degrees of freedom."""
    return min(
        rarer + sum(log(spread) + 3 * log1p(((score - usual) / spread) ** 2 / 5) for score in scores)
        for usual, spread, rarer in _TABLES
    )
