"""Sheets whose rows hold each player's total so far, and not a round's scores."""

from itertools import pairwise
from math import lgamma, log, log1p

from django.utils.translation import gettext_lazy as _

from scoring.imports import problems
from scoring.imports.options import Report
from scoring.imports.totals import Group, misses, sums

# A round's usual score and spread at most tables, and at the rarer ones that score high.
_TABLES = ((50, 55, 0), (105, 65, 2))
_RISING_BY_CHANCE = 5
_LEAST_GAIN = 5
_NOT_RULED_OUT, _POSSIBLE, _LIKELY, _CERTAIN = -3, 0, 2, 12
_MAYBE = _(
    "From row %(row)s the figures were read as each round's scores. If they are running totals, set “scores” to "
    "“running”."
)


def undo(group: Group) -> None:
    """The final figures, written once more at the bottom, are totals."""
    rounds = group.rounds
    if len(rounds) > 1 and rounds[-1].scores == rounds[-2].scores and rounds[-1].number is None:
        rounds.pop().says_total = True
    reached: dict[int, int] = {}
    for line in rounds:
        totals = line.scores
        line.scores = {column: total - reached.get(column, 0) for column, total in totals.items()}
        reached |= totals


def refuse_if_likely(groups: list[Group], report: Report) -> None:
    """A sheet is kept one way throughout, so the evidence of its matches adds up."""
    telling = [group for group in groups if len(group.rounds) > 1]
    odds = [(_odds(group), group.lines[0].row) for group in telling]
    if not odds:
        return
    overall = sum(each for each, _row in odds)
    best, row = max(odds)
    if overall > _LIKELY:
        raise problems.MaybeRunning(row=row)
    # A few rows are weak evidence either way, so figures that grow get no benefit of the doubt.
    doubtful = _NOT_RULED_OUT if all(map(_grows, telling)) else _POSSIBLE
    if overall > doubtful or best > _CERTAIN:
        report.warn("maybe_running", _MAYBE, row=row, option="scores")


def _grows(group: Group) -> bool:
    """One player's total may fall, but the table as a whole gains in nearly every round."""
    rows = [line.scores for line in group.rounds]
    if len(rows) > 2 and rows[-1] == rows[-2]:
        rows.pop()
    return all(
        sum(figure - before.get(column, 0) for column, figure in after.items()) >= _LEAST_GAIN * len(after)
        for before, after in pairwise(rows)
    )


def _odds(group: Group) -> float:
    """The log of the odds for running totals: which look more like rounds, the figures or the steps between them?"""
    rounds = group.rounds
    added = sums(rounds)
    if any(line.scores and not misses(line, added) for line in group.totals):
        return -_CERTAIN
    columns = [[line.scores[column] for line in rounds if column in line.scores] for column in added]
    # The first row is the same under both readings.
    pairs = [pair for column in columns for pair in pairwise(column)]
    if all(before == after for before, after in pairs):
        return 0
    odds = _rarity([after for _before, after in pairs]) - _rarity([after - before for before, after in pairs])
    if len(rounds) > 2 and all(before <= after for before, after in pairs):
        # However small the figures, rounds fall in rising order once in n! for each player.
        rising = sum(lgamma(len(set(column)) + 1) for column in columns) - _RISING_BY_CHANCE
        odds = max(odds, rising if max(map(max, columns)) >= 100 else min(rising, _LIKELY))
    return odds if len(rounds) > 2 else odds - 1


def _rarity(scores: list[int]) -> float:
    """Minus their log-likelihood as rounds, on a bell with long tails (Student's t, 5 degrees of freedom)."""
    return min(
        rarer + sum(log(spread) + 3 * log1p(((score - usual) / spread) ** 2 / 5) for score in scores)
        for usual, spread, rarer in _TABLES
    )
