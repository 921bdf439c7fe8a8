"""Counting every round's cards again under new rules.

A long match can take seconds, so its rounds are counted before it is locked. Under the lock they are only looked up.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import groupby
from typing import Any
from uuid import UUID

from django.db.models import F
from django.utils.translation import gettext as _

from accounts.models import User
from rami.problems.refusal_messages import BrokenRule
from rami.rules import Refusal, Rules, score_round
from scoring import access
from scoring.models import Entry, Match, Mode

# Rounds that may be counted under the lock, because they were saved while the others were being counted.
MOST_UNDER_LOCK = 20
_WRITTEN = ("melded", "hand", "score", "sat_out", "went_out")
_POINTS = ("score", "melded_points", "hand_points")

# An entry's score, melded points and points in hand.
Points = tuple[int, int | None, int | None]
# By the rules and what was written, so that a round corrected meanwhile is simply not found.
Counted = dict[object, list[Points] | Refusal]


@contextmanager
def writing(
    user: User, match_id: UUID, options: Mapping[str, Any] | None, *, alone: bool = False
) -> Iterator[tuple[Match, Counted]]:
    """As `access.writing`, with the match's rounds already counted under these new options, if there are any."""
    counted: Counted = {}
    while True:
        seen = access.readable_match(user, match_id)
        if options is not None and seen.mode == Mode.TABLE:
            new_rules = seen.rules.changed(options)
            for rows in _rounds(seen):
                _count(rows, new_rules, counted)
        with access.writing(user, match_id, digital=True, alone=alone) as match:
            # Each version brings at most one round that is new or different.
            if options is None or (match.rules == seen.rules and match.version - seen.version <= MOST_UNDER_LOCK):
                yield match, counted
                return


def rescore(match: Match, counted: Counted) -> None:
    """Store each entry's points under the match's rules, or refuse if a round breaks them."""
    house_rules = match.rules
    changed: defaultdict[tuple[int, ...], list[int]] = defaultdict(list)
    for rows in _rounds(match):
        points = _count(rows, house_rules, counted)
        if isinstance(points, Refusal):
            at_fault = rows[points.facts["entry"]]
            facts = {"round": at_fault.round__number, "player": match.seats.get(pk=at_fault.seat).name}
            raise BrokenRule(points, "rules", about=_("Round %(round)s, %(player)s") % facts, **facts)
        for row, new in zip(rows, points, strict=True):
            old = (row.score, row.melded_points, row.hand_points)
            if new != old:
                changed[tuple((after or 0) - (before or 0) for before, after in zip(old, new, strict=True))].append(
                    row.id
                )
    # Thousands of entries change by only a few different amounts, so this takes only a few queries.
    for amounts, ids in changed.items():
        Entry.objects.filter(pk__in=ids).update(
            **{name: F(name) + by for name, by in zip(_POINTS, amounts, strict=True)}
        )


def _rounds(match: Match) -> Iterator[list[Any]]:
    entries = Entry.objects.filter(round__match=match).order_by("round__number", "seat__number")
    rows = entries.values_list("id", "round__number", "seat", "melded_points", "hand_points", *_WRITTEN, named=True)
    return (list(own) for _number, own in groupby(rows, key=lambda row: row.round__number))


def _count(rows: list[Any], rules: Rules, counted: Counted) -> list[Points] | Refusal:
    written = tuple(row[-len(_WRITTEN) :] for row in rows)
    if (rules, written) not in counted:
        entries = [Entry(**dict(zip(_WRITTEN, values, strict=True))).as_entered() for values in written]
        try:
            scores = score_round(entries, rules)
            counted[rules, written] = [(each.score, each.melded_points, each.hand_points) for each in scores]
        except Refusal as refusal:
            counted[rules, written] = refusal
    return counted[rules, written]
