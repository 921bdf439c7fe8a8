"""The seeded rounds leave no pair of option values untried."""

from itertools import combinations, product

from rami.rules.rulesets import ALLOWED, FEWEST_PLAYERS, MOST_PLAYERS
from tests.engine.options import PLAY_OPTIONS, pairwise
from tests.engine.tables import ROUNDS, crowded_round, dealt_round


def assert_every_pair(rows, allowed):
    for one, other in combinations(allowed, 2):
        assert {(row[one], row[other]) for row in rows} == set(product(allowed[one], allowed[other])), (one, other)


def test_the_rounds_hold_every_pair_of_values_and_every_number_of_seats():
    dealt = [dealt_round(number)[0] for number in range(ROUNDS)]
    for rounds in (dealt, map(crowded_round, range(ROUNDS))):
        assert_every_pair([each.rules.options() for each in rounds], {name: ALLOWED[name] for name in PLAY_OPTIONS})
    assert {len(each.hands) for each in dealt} == set(range(FEWEST_PLAYERS, MOST_PLAYERS + 1))


def test_twenty_switches_would_still_fit_in_the_rounds():
    allowed = {f"switch {number}": (False, True) for number in range(20)} | {"choice": "abc"}
    rows = pairwise(allowed)
    assert_every_pair(rows, allowed)
    assert len(rows) <= ROUNDS
