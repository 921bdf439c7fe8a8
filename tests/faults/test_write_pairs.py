"""Every kind of write beside every other, and beside itself: no deadlock, no error and no lost change."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations_with_replacement
from random import Random
from threading import Barrier

import pytest
from django.db import connection

from tests.faults.sizes import size
from tests.faults.writes import WRITES, Scene, flaws
from tests.hosting.live import postgres_only

pytestmark = pytest.mark.django_db(transaction=True)


def race(first, second, seed):
    """Each query is held up for a moment, so that the two writes interleave, in another way for each seed."""
    scene, barrier = Scene(), Barrier(2)

    def write(place, name):
        chance = Random(f"{seed} {place}")

        def slowly(execute, *args):
            time.sleep(chance.uniform(0, 0.003))
            return execute(*args)

        try:
            connection.ensure_connection()
            barrier.wait()
            with connection.execute_wrapper(slowly):
                return WRITES[name](scene)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(write, [0, 1], [first, second])
    return flaws(scene, {first: max(one, other)} if first == second else {first: one, second: other})


def test_each_write_succeeds_alone():
    assert {name: status for name, write in WRITES.items() if (status := write(Scene())) >= 300} == {}


@pytest.mark.parametrize(
    "pair",
    [
        ("rename a player", "link a player"),
        ("merge players", "rename a player"),
        ("merge players", "rematch"),
        ("merge clubs", "rename a player"),
        ("merge clubs", "rematch"),
        ("remove a player", "start a match"),
        ("open a first game", "join a first game"),
        ("start a match", "start another"),
    ],
    ids=" and ".join,
)
def test_the_pairs_that_need_their_locks_most(pair):
    assert [flaw for seed in range(size(2, 17)) for flaw in race(*pair, seed)] == []


@postgres_only
@pytest.mark.parametrize("first", WRITES)
def test_every_pair(first):
    pairs = [pair for pair in combinations_with_replacement(WRITES, 2) if pair[0] == first]
    assert {pair: found for pair in pairs if (found := race(*pair, 0))} == {}
