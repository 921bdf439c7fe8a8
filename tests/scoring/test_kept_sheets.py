"""A sheet is kept between reads, which happens only outside a transaction."""

import pytest

from scoring.models import Match
from tests.client import ok
from tests.scoring.helpers import at, column, play, totals

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_kept_sheet_is_read_once_and_never_outlives_a_change(owner, match, django_assert_max_num_queries):
    def read():
        return ok(owner.get(at(match)))

    first = read()
    with django_assert_max_num_queries(3):
        assert read() == first

    play(owner, match, 5, 10, 15)
    assert totals(read()) == [5, 10, 15]

    ok(owner.patch(f"players/{match['seats'][0]['player']}/", {"name": "Annie"}))
    other = ok(owner.post("players/", {"name": "Yann"}), 201)["id"]
    assert read()["seats"][0]["name"] == "Annie"
    ok(owner.post(f"players/{match['seats'][0]['player']}/merge/", {"into": other}))
    assert read()["seats"][0]["player"] == other

    rematch = ok(owner.post(at(match, "rematch/")), 201)
    assert read()["rematch"] == rematch["id"]
    ok(owner.delete(at(rematch)), 204)
    assert read()["rematch"] is None


def test_an_erased_matchs_sheet_is_not_shown_for_its_id(owner, outsider, match):
    ok(owner.get(at(match)))
    Match.objects.all().delete()
    ok(outsider.post("matches/", {"id": match["id"], "players": ["Yann", "Zoé"]}), 201)
    assert column(ok(outsider.get(at(match)))["seats"], "name") == ["Yann", "Zoé"]
