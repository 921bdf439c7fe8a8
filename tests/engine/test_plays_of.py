"""The plays made of chosen cards, against the referee's brute force."""

from collections import defaultdict
from itertools import product
from random import Random

import pytest

from rami.engine import Round, legal_actions, plays_of
from rami.engine.writing import write_action
from tests.engine import random_play, referee
from tests.engine.tables import ROUNDS, after, attempt, cards, crowded_round, move, position, refereed
from tests.engine.test_against_referee import assert_same, follow

TWO_TO_KING = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"


def found(round_, text, count=None):
    return [write_action(action) for action in plays_of(round_.view(round_.turn), cards(text), count)]


def with_suits(table, action):
    """The referee does not read a set's `JK=7`, so it gets each suit that such a joker may have."""
    play = action.get("play", action)
    choices = [
        [card + suit for suit in referee.SUITS] if card[3:] in referee.RANKS and "=" in card else [card]
        for card in play["cards"]
    ]
    plays = [play | {"cards": list(chosen)} for chosen in product(*choices)]
    actions = [action | {"play": each} for each in plays] if "play" in action else plays
    return [each for each in actions if table.allows(each)]


def results(table, action):
    """Each meld that the action may leave on the table."""
    place = action.get("play", action).get("meld", -1)
    return {(place, reading) for reading in table.after(action).melds[place].readings}


def assert_agrees(round_, table, count, rng):
    hand = table.hand + (table.pile[-count:] if count else [])
    expected = defaultdict(set, {" ".join(sorted(rng.sample(hand, rng.randint(1, len(hand))))): set()})
    for play in table.plays_in(hand):
        action = {"type": "draw_discard", "count": count, "play": play} if count else play
        chosen = " ".join(sorted(map(referee.held, play["cards"])))
        expected[chosen] |= results(table, action) if table.allows(action) else set()
    for chosen in rng.sample(sorted(expected), min(len(expected), 12)):
        actions = found(round_, chosen, count)
        ours = []
        for action in actions:
            following = attempt(round_, action)
            assert isinstance(following, Round), (action, following)
            spellings = with_suits(table, action)
            assert spellings, action
            if spellings == [action]:
                assert_same(following, table.after(action))
            ours += [results(table, each) for each in spellings]
        assert set().union(*ours) == expected[chosen], chosen
        if not table.rules.unnamed_jokers:
            assert len(actions) == len(expected[chosen]), chosen


@pytest.mark.parametrize("number", range(ROUNDS))
def test_crowded_rounds(number):
    rng = Random(number)
    round_ = crowded_round(number)
    table = refereed(round_)
    for _ in range(8):
        assert_agrees(round_, table, rng.randint(1, min(len(table.pile), 4)) if table.phase == "draw" else None, rng)
        view = round_.view(round_.turn)
        action = write_action(random_play.at_random(view, legal_actions(view), rng))
        round_ = attempt(round_, action)
        table = follow(table, action, round_)
        if round_.ended:
            break


@pytest.mark.parametrize(
    ("hand", "melds", "options", "plays"),
    [
        ("8H JK 7H", "", {}, ["meld JK=6H 7H 8H", "meld 7H 8H JK=9H"]),
        ("AH KH QH JH 10H", "", {}, ["meld 10H JH QH KH AH"]),
        ("AH", TWO_TO_KING, {}, ["on 0 AH=low", "on 0 AH=high"]),
        ("JK", TWO_TO_KING, {}, ["on 0 JK=AH=low", "on 0 JK=AH=high"]),
        ("9H 8H 3H", "4H 5H 6H 7H", {}, ["on 0 3H 8H 9H"]),
        ("7H 7S JK", "", {"unnamed_jokers": True}, ["meld 7H 7S JK=7"]),
        (
            "JK JK KH",
            "",
            {"unnamed_jokers": True},
            ["meld KH JK JK", "meld JK=JH JK=QH KH", "meld JK=QH KH JK=AH", "meld KH JK=K JK=K"],
        ),
        ("7H 8H 10H", "", {}, []),
    ],
)
def test_each_reading_is_spelled_once(hand, melds, options, plays):
    round_ = after(position(f"{hand} 2C|4D", melds=melds, **options), "stock")
    assert found(round_, hand) == [move(play) for play in plays]


def test_nothing_is_found_out_of_place():
    start = position("7H 8H 9H 2C|4D 5D 6D", pile="10H QC")
    drawn = after(start, "stock")
    assert found(start, "8H 9H 10H", 2) == [move("take 2 meld 8H 9H 10H")]
    for count in (None, -1, 0, 1, 3):
        assert found(start, "8H 9H 10H", count) == []
    assert found(start, "7H 8H 9H", 2) == found(start, "7H 8H 9H") == []
    assert found(drawn, "8H 9H 10H", 2) == found(drawn, "4D 5D 6D") == found(drawn, "") == []
    assert plays_of(drawn.view(1), cards("4D 5D 6D")) == plays_of(drawn.view(), cards("7H 8H 9H")) == []
