"""A sheet is kept between reads, which happens only outside a transaction."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, connections, transaction

from scoring import scoresheet
from scoring.models import Match
from scoring.services import matches, rounds
from tests.client import ok
from tests.scoring.helpers import at, column, play, totals

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_kept_sheet_is_read_once_and_never_outlives_a_change(owner, match, django_assert_max_num_queries):
    def read():
        return ok(owner.get(at(match)))

    saved = play(owner, match, 5, 10, 15)
    with django_assert_max_num_queries(3):
        assert read() == saved

    scoresheet._place_for.cache_clear()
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


def test_a_match_keeps_one_sheet_however_many_versions_it_had(owner, match):
    scoresheet._place_for.cache_clear()
    for score in (5, 10, 15):
        play(owner, match, score, score, score)
    assert scoresheet._place_for.cache_info().currsize == 1


@pytest.mark.skipif(connection.vendor == "sqlite", reason="Its writers never overlap.")
def test_a_player_renamed_while_being_seated_shows_the_new_name(owner, monkeypatch):
    anne, settle = ok(owner.post("players/", {"name": "Anne"}), 201)["id"], matches.settle

    def rename():
        try:
            ok(owner.patch(f"players/{anne}/", {"name": "Annie"}))
        finally:
            connections.close_all()

    def settle_then_rename(match):
        settle(match)
        with ThreadPoolExecutor(1) as other:
            other.submit(rename).result()

    monkeypatch.setattr(matches, "settle", settle_then_rename)
    started = ok(owner.post("matches/", {"players": [anne, "Bruno"]}), 201)
    assert column(ok(owner.get(at(started)))["seats"], "name") == ["Annie", "Bruno"]
