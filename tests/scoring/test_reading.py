"""A match as it is read outside a transaction, after changes that were not made through it."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from django.db import connection, connections

from scoring.services import matches
from tests.client import ok
from tests.scoring.helpers import at, column, play

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_match_shows_its_players_and_its_rematch_as_they_are_now(owner, match):
    def read():
        return ok(owner.get(at(match)))

    assert play(owner, match, 5, 10, 15) == read()

    ok(owner.patch(f"players/{match['seats'][0]['player']}/", {"name": "Annie"}))
    other = ok(owner.post("players/", {"name": "Yann"}), 201)["id"]
    assert read()["seats"][0]["name"] == "Annie"
    ok(owner.post(f"players/{match['seats'][0]['player']}/merge/", {"into": other}))
    assert read()["seats"][0]["player"] == other

    rematch = ok(owner.post(at(match, "rematch/")), 201)
    assert read()["rematch"] == rematch["id"]
    ok(owner.delete(at(rematch)), 204)
    assert read()["rematch"] is None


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
        renames.append(other.submit(rename))
        # The rename should be waiting for this write's lock. This is its chance to go first if it is not.
        wait(renames, timeout=0.5)

    monkeypatch.setattr(matches, "settle", settle_then_rename)
    renames = []
    with ThreadPoolExecutor(1) as other:
        started = ok(owner.post("matches/", {"players": [anne, "Bruno"]}), 201)
    renames[0].result()
    assert column(ok(owner.get(at(started)))["seats"], "name") == ["Annie", "Bruno"]
