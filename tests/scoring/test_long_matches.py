"""What a match of many rounds costs the others."""

import pytest

from rami.database import transactions
from rami.rules import aces, read_groups
from scoring.api import long_matches
from scoring.queries import scoresheet
from scoring.services import rescoring
from tests.client import ok
from tests.scoring.helpers import at, fill, holder, play, share, start, totals, typed

LOOSE = "; ".join(rank for rank in ["A", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] for _copy in range(8))


def counting(monkeypatch, owner, name, note=lambda: None):
    """Returns a list that gets `note()` at each call."""
    calls, real = [], getattr(owner, name)

    def counted(*args):
        calls.append(note())
        return real(*args)

    monkeypatch.setattr(owner, name, counted)
    return calls


def test_watchers_share_one_reading_of_each_version(owner, match, monkeypatch):
    fill(match, long_matches.FEWEST_ROUNDS)
    watcher = holder(share(owner, match))
    for score in (5, 10):
        saved = play(owner, match, score, 0, 0)
        with monkeypatch.context() as patch:
            readings = counting(patch, scoresheet, "read")
            assert ok(owner.get(at(match))) == saved
            assert [ok(watcher.get(at(match))) for _watcher in range(3)] == [saved | {"club": None}] * 3
        assert len(readings) == 1


def test_loose_aces_look_around_once(monkeypatch):
    searches = counting(monkeypatch, aces.Table, "_next_to")
    groups = read_groups(LOOSE)
    table = aces.Table(groups)
    assert {str(table.mark_aces(group)[0]) for group in groups[:8]} == {"A=high"}
    assert len(searches) == 8  # four suits, low and high


def with_cards(owner, match, hand):
    entries = [{"player": "Anne", "melded": "AH 2H 3H", "hand": hand}, {"player": "Bruno", "score": 0}]
    ok(owner.post(at(match, "rounds/"), {"entries": entries}), 201)


def test_new_rules_are_worked_out_before_the_match_is_locked(owner, monkeypatch):
    match = start(owner, 2, rules={"low_ace": 1})
    for hand in ("4", "5", "6"):
        with_cards(owner, match, hand)
    in_a_write = counting(monkeypatch, rescoring, "score_round", lambda: transactions._is_alone.get() is not None)
    assert totals(ok(owner.patch(at(match), {"rules": {"low_ace": 15}}))) == [3 * 20 - 15, 0]
    assert in_a_write == [False] * 3


@pytest.mark.parametrize("most_under_lock", [0, 20])
def test_rounds_that_change_while_they_are_counted_get_the_new_rules_too(owner, monkeypatch, most_under_lock):
    match = start(owner, 2, rules={"low_ace": 1})
    with_cards(owner, match, "4")
    others = [lambda: (ok(owner.put(at(match, "rounds/1/"), typed(7, 0))), with_cards(owner, match, "5"))]
    monkeypatch.setattr(rescoring, "MOST_UNDER_LOCK", most_under_lock)
    counting(monkeypatch, rescoring, "score_round", lambda: others and others.pop()())
    assert totals(ok(owner.patch(at(match), {"rules": {"low_ace": 15}}))) == [7 + 20 - 5, 0]
