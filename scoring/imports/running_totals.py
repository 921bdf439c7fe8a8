"""Sheets whose rows hold each player's total so far, and not a round's scores."""

from itertools import pairwise
from math import lgamma, log, log1p

from django.utils.translation import gettext_lazy as _

from scoring.imports import problems
from scoring.imports.options import Report
from scoring.imports.totals import Group, misses, sums

# (Mean round score, spread, log-odds penalty) for a typical table, and for the rarer tables that score high.
_TABLES = ((50, 55, 0), (105, 65, 2))
_RISING_BY_CHANCE = 5  # log-odds subtracted from the evidence of numbers that only rise
_LEAST_GAIN = 5  # points for each player, on each row
_NOT_RULED_OUT, _POSSIBLE, _LIKELY, _CERTAIN = -3, 0, 2, 12  # thresholds on the log-odds from `_odds`
_MAYBE = _(
    "From row %(row)s the figures were read as each round's scores. If they are running totals, set “scores” to "
    "“running”."
)


def to_round_scores(group: Group) -> None:
    """Turn running totals into round scores, in place. An unnumbered last row that repeats the one above is totals."""
    rounds = group.rounds
    if len(rounds) > 1 and rounds[-1].scores == rounds[-2].scores and rounds[-1].number is None:
        rounds.pop().says_total = True
    reached: dict[int, int] = {}
    for line in rounds:
        totals = line.scores
        line.scores = {column: total - reached.get(column, 0) for column, total in totals.items()}
        reached |= totals


def refuse_if_likely(groups: list[Group], report: Report) -> None:
    """Refuse or warn if the numbers look like running totals. A sheet uses one style, so its matches' odds add up."""
    telling = [group for group in groups if len(group.rounds) > 1]
    odds = [(_odds(group), group.lines[0].row) for group in telling]
    if not odds:
        return
    overall = sum(each for each, _row in odds)
    best, row = max(odds)
    if overall > _LIKELY:
        raise problems.MaybeRunning(row=row)
    # A few rows are weak evidence either way, so warn at lower odds if the numbers keep growing.
    doubtful = _NOT_RULED_OUT if all(map(_grows, telling)) else _POSSIBLE
    if overall > doubtful or best > _CERTAIN:
        report.warn("maybe_running", _MAYBE, row=row, option="scores")


def _grows(group: Group) -> bool:
    """Whether the sum of all the players rises on every row, as running totals do even when one player's falls."""
    rows = [line.scores for line in group.rounds]
    if len(rows) > 2 and rows[-1] == rows[-2]:
        rows.pop()
    return all(
        sum(figure - before.get(column, 0) for column, figure in after.items()) >= _LEAST_GAIN * len(after)
        for before, after in pairwise(rows)
    )


def _odds(group: Group) -> float:
    """The log-odds that these are running totals: which look more like scores, the numbers or their differences?"""
    rounds = group.rounds
    added = sums(rounds)
    if any(line.scores and not misses(line, added) for line in group.totals):
        return -_CERTAIN
    columns = [[line.scores[column] for line in rounds if column in line.scores] for column in added]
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
