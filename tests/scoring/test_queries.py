"""The number of queries must not follow the amount of data."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.client import ok
from tests.scoring.helpers import at, fill, play, start


def count(request):
    with CaptureQueriesContext(connection) as queries:
        request()
    return len(queries)


@pytest.mark.parametrize(
    ("path", "most"),
    [
        ("rulesets/", 0),
        ("players/", 4),
        ("matches/", 5),
        ("matches/?deleted=true", 5),
        ("matches/?player={player}&status=playing&since=2020-01-01", 5),
    ],
)
def test_lists(owner, match, path, most):
    for _ in range(4):
        for deleted in (False, True):
            other = play(owner, start(owner, 8), *range(8))
            ok(owner.post(at(other, "rematch/")), 201)
            if deleted:
                ok(owner.delete(at(other)), 204)
    path = path.format(player=match["seats"][0]["player"])
    assert len(ok(owner.get(path))["results"]) >= 4
    assert count(lambda: owner.get(path)) <= most


def test_reading_a_match(owner):
    match = start(owner, 8)
    fill(match, 30)
    assert count(lambda: ok(owner.get(at(match)))) <= 8


def test_saving_a_round_costs_the_same_late_in_a_match(owner, match):
    first = count(lambda: play(owner, match, 1, 2, 3))
    fill(match, 30)
    assert count(lambda: play(owner, match, 1, 2, 3)) == first
