"""A sheet is kept between reads, which happens only outside a transaction."""

import pytest
from django.db import transaction

from scoring import scoresheet
from scoring.models import Match
from scoring.services import rounds
from tests.client import ok
from tests.scoring.helpers import at, column, play, totals

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_kept_sheet_is_read_once_and_never_outlives_a_change(owner, match, django_assert_max_num_queries):
    def read():
        return ok(owner.get(at(match)))

    saved = play(owner, match, 5, 10, 15)
    with django_assert_max_num_queries(3):
        assert read() == saved

    scoresheet._kept.cache_clear()
    assert read() == saved
    with django_assert_max_num_queries(3):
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


def test_a_write_that_was_rolled_back_leaves_no_sheet(owner, match):
    with transaction.atomic():
        rounds.add(Match.objects.get(), [{"player": seat["name"], "score": 99} for seat in match["seats"]])
        transaction.set_rollback(True)
    play(owner, match, 5, 10, 15)
    assert totals(ok(owner.get(at(match)))) == [5, 10, 15]
