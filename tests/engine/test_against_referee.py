"""The engine and an independent referee follow the same rounds, and must agree at every move."""

from random import Random

import pytest

from rami.engine import Round, callers, legal_actions, scores
from rami.engine.writing import texts, write_action
from tests.engine import random_play, referee
from tests.engine.tables import (
    ROUNDS,
    any_action,
    attempt,
    crowded_round,
    dealt_round,
    listed,
    position,
    refereed,
)


def assert_same(round_, table):
    assert [sorted(texts(hand)) for hand in round_.hands] == [sorted(hand) for hand in table.hands]
    assert texts(round_.discard_pile) == table.pile
    assert sorted(texts(round_.stock)) == sorted(table.stock)
    assert round_.ended == table.ended
    for ours, theirs in zip(round_.melds, table.melds, strict=True):
        assert ours.kind == theirs.kind
        assert sorted((str(each.card.plain), each.seat) for each in ours.cards) == sorted(theirs.cards)
        faces = {frozenset(card.removeprefix("JK=").removesuffix("=high") for card in r) for _, r in theirs.readings}
        assert {frozenset(str(face).removesuffix("=high") for face in r.faces) for r in ours.readings} == faces
    if round_.ended:
        assert [each.score for each in scores(round_)] == table.scores()
    else:
        locked = round_.locked and str(round_.locked)
        assert (round_.turn, round_.phase, locked) == (table.turn, table.phase, table.locked)


def meaning(table, action):
    """What an action does, however it is spelled: a play is each meld that it may leave on the table."""
    if "cards" not in action:
        return {tuple(action.items())}
    place = action.get("meld", -1)
    meld = table.after(action).melds[place]
    # On an open meld, a joker at either end can give the same run: both namings must be listed.
    added = action["cards"][0].removesuffix("=low").removesuffix("=high") if place >= 0 and meld.kind == "run" else ""
    return {(place, reading, added) for reading in meld.readings}


def assert_list_agrees(round_, table):
    actions = listed(round_)
    assert actions
    for action in actions:
        assert_same(attempt(round_, action), table.after(action))
    digs = [action for action in actions if action["type"] == "draw_discard" and "play" in action]
    assert {action["count"] for action in digs} == table.playable_depths()
    assert_calls_agree(round_, table)
    ours = [meaning(table, action) for action in actions if "play" not in action]
    theirs = set().union(*(meaning(table, action) for action in table.must_list()))
    assert set().union(*ours) <= theirs
    assert sum(map(len, ours)) == len(set().union(*ours)), "an action is listed twice"
    missing = theirs - set().union(*ours)
    if table.rules.unnamed_jokers:
        # A joker's suit in a set is optional, so one spelling stands for the others on that meld.
        covered = {each[0] for each in set().union(*ours) if has_joker_in_set(each)}
        missing = {each for each in missing if not (has_joker_in_set(each) and each[0] in covered - {-1})}
    assert not missing


def assert_calls_agree(round_, table):
    for seat in range(len(round_.hands)):
        calls = [each for each in listed(round_, seat) if seat != round_.turn or each["type"] == "call_rummy"]
        assert sorted(call["count"] for call in calls) == sorted(table.callable_depths(seat))
        assert bool(calls) == (seat in callers(round_.view()))
        for call in calls:
            assert_same(attempt(round_, call), table.after(call))


def has_joker_in_set(each):
    return isinstance(each[0], int) and each[1][0] == "set" and any(card.startswith("JK") for card in each[1][1])


def assert_same_verdict(round_, table, action):
    """The engine's next round, if there is one."""
    result = attempt(round_, action)
    try:
        expected = table.after(action)
    except referee.Foul as foul:
        expected = foul
    if isinstance(expected, referee.Foul):
        assert getattr(result, "code", "accepted") == expected.args[0], action
        return None
    assert isinstance(result, Round), (action, result)
    assert_same(result, expected)
    return result


def follow(table, action, round_):
    following = table.after(action)
    assert_same(round_, following)
    if following.reshuffles > table.reshuffles:
        following.stock = texts(round_.stock)
    return following


@pytest.mark.parametrize("number", range(ROUNDS))
def test_dealt_rounds(number):
    rng = Random(number)
    round_, moves = dealt_round(number)
    table = refereed(round_)
    # Brute force is slow on full hands, so it looks at a few states of each round.
    sampled = rng.sample(range(min(len(moves), 60)), 2)
    for index, (action, following) in enumerate(moves):
        if index in sampled:
            assert_list_agrees(round_, table)
            for _ in range(4):
                assert_same_verdict(round_, table, any_action(table, rng))
        written = write_action(action) | {"seat": random_play.actor(round_, action, following)}
        round_, table = following, follow(table, written, following)
    assert table.ended


@pytest.mark.parametrize("number", range(2 * ROUNDS))
def test_crowded_rounds_with_unlisted_actions(number):
    rng = Random(number)
    round_ = crowded_round(number)
    table = refereed(round_)
    for _ in range(10):
        assert_list_agrees(round_, table)
        tried = [any_action(table, rng) for _ in range(6)]
        accepted = [action for action in tried if assert_same_verdict(round_, table, action)]
        view = round_.view(round_.turn)
        action = accepted[0] if accepted else write_action(random_play.at_random(view, legal_actions(view), rng))
        round_ = attempt(round_, action)
        table = follow(table, action, round_)
        if round_.ended:
            break


@pytest.mark.parametrize("must_discard", [False, True])
@pytest.mark.parametrize(
    ("hand", "pile", "melds"),
    [
        ("JK", "AH 5C", "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"),
        ("KH JK", "AH 2H", "3H 4H 5H 6H 7H 8H 9H 10H JH QH"),
        ("JK 5C", "QS 10S 3S", "6S 7S 8S"),
        ("9S JK", "10S", "6S 7S 8S"),
        ("7H 7D", "7S", "4S 5S 6S"),
        ("7H 7D", "JK", ""),
        ("JK 9H", "10H AS 7S", "7H JK JK|AH JK JK"),
        ("JK 7C", "7D JK", "7H 7S JK"),
    ],
)
def test_tricky_positions(hand, pile, melds, must_discard):
    options = {"unnamed_jokers": "JK" in melds, "decks": 2, "jokers_per_deck": 3}
    round_ = position(f"{hand}|4D", pile, melds=melds, must_discard_to_go_out=must_discard, **options)
    table = refereed(round_, melds)
    assert_list_agrees(round_, table)
    top = {"type": "draw_discard", "count": 1}
    assert_list_agrees(attempt(round_, top), table.after(top))
    rng = Random(0)
    for _ in range(30):
        assert_same_verdict(round_, table, any_action(table, rng))
