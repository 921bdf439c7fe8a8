"""Requests that arrive together, each on its own database connection."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from tests.client import ok
from tests.scoring.helpers import at, column, listed, new_id, totals, typed

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def together(owner, member):
    def post(path, first=None, second=None):
        barrier = Barrier(2)

        def send(client, body):
            try:
                barrier.wait()
                return client.post(path, body).status_code
            finally:
                connection.close()

        with ThreadPoolExecutor(2) as pool:
            return sorted(pool.map(send, (owner, member), (first, second or first)))

    return post


def test_the_same_round_is_saved_once(owner, match, together):
    for number in range(1, 6):
        bodies = [typed(1, 2, 3, number=number, id=new_id()) for _ in range(2)]
        assert together(at(match, "rounds/"), *bodies) == [200, 201]
    assert totals(ok(owner.get(at(match)))) == [5, 10, 15]


def test_a_retry_that_catches_up_adds_nothing(owner, match, together):
    assert together(at(match, "rounds/"), typed(1, 2, 3, id=new_id())) == [200, 201]
    assert totals(ok(owner.get(at(match)))) == [1, 2, 3]


def test_of_two_different_readings_one_is_refused(owner, match, together):
    assert together(at(match, "rounds/"), typed(1, 2, 3, number=1), typed(4, 5, 6, number=1)) == [201, 409]
    assert totals(ok(owner.get(at(match)))) in ([1, 2, 3], [4, 5, 6])


def test_rounds_without_a_number_take_turns(owner, match, together):
    assert together(at(match, "rounds/"), typed(1, 2, 3), typed(4, 5, 6)) == [201, 201]
    after = ok(owner.get(at(match)))
    assert (totals(after), column(after["rounds"], "dealer")) == ([5, 7, 9], [0, 1])


def test_one_match_and_one_rematch(owner, together):
    body = {"players": ["Anne", "Bruno"], "id": new_id()}
    assert together("matches/", body) == [200, 201]
    assert together(at(body, "rematch/")) == [200, 201]
    assert len(listed(owner)) == 2
