"""Days are those of the reader's time zone, but a bare date is the same day everywhere."""

import pytest

from tests.client import ok, refused
from tests.imports.transfer import club_path, people, upload
from tests.scoring.helpers import listed, start
from tests.stats.reading import of_player, pick


def counts(client, query):
    """How many matches each route finds."""
    board = ok(client.get(club_path(client, f"stats/?{query}")))["leaderboard"]
    return {
        len(listed(client, query)),
        sum(row["matches"] for row in board if row["name"] == "Anne"),
        ok(client.get(f"players/{people(client)['Anne']}/stats/?{query}"))["matches"],
        len(ok(client.get(club_path(client, f"export.json?{query}")))["matches"]),
        client.get(club_path(client, f"export.csv?{query}")).text.count(",Total,"),
    }


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("until=2025-12-31&tz=America/Montreal", 1),
        ("since=2026-01-01&tz=America/Montreal", 0),
        ("until=2025-12-31", 0),
        ("since=2026-01-01&until=", 1),
        ("until=2026-01-01T01:29:59Z&tz=Pacific/Auckland", 0),
    ],
)
def test_new_years_eve_in_montreal(owner, query, found):
    start(owner, 2, totals=[515, 340], played_at="2025-12-31T20:30:00-05:00")
    assert counts(owner, query) == {found}


def test_exports_give_the_readers_day(owner):
    match = start(owner, 2, totals=[515, 340], played_at="2025-12-31T20:30:00-05:00")
    for path in (club_path(owner, "export"), f"matches/{match['id']}/export"):
        assert ",2025-12-31," in owner.get(f"{path}.csv?tz=America/Montreal").text
        assert ",2026-01-01," in owner.get(f"{path}.csv").text
        assert "2025-12-31T20:30:00-05:00" in owner.get(f"{path}.json?tz=America/Montreal").text


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "Pacific/Kiritimati", "Etc/GMT+12", "Asia/Calcutta"])
def test_an_imported_date_is_that_day_in_every_zone(owner, zone):
    ok(upload(owner, "Date,Anne,Bruno\n2025-12-31,515,340", scores="final"), 201)
    tz = zone.replace("+", "%2B")
    assert counts(owner, f"since=2025-12-31&until=2025-12-31&tz={tz}") == {1}
    assert counts(owner, f"since=2026-01-01&tz={tz}") == counts(owner, f"until=2025-12-30&tz={tz}") == {0}
    assert ",2025-12-31," in owner.get(club_path(owner, f"export.csv?tz={tz}")).text


def test_a_time_of_exactly_noon_is_no_bare_date(owner):
    assert not start(owner, 2, totals=[515, 340], played_at="2025-12-31T12:00:00Z")["day_only"]
    assert counts(owner, "since=2026-01-01&tz=Pacific/Auckland") == {1}


@pytest.mark.parametrize("bad", ["tz=Montreal", "tz=../../etc/passwd", "tz=America", "since=soon", "until=1899-01-01"])
def test_a_bad_period_is_refused_by_every_route(owner, bad):
    player = start(owner, 2)["seats"][0]["player"]
    for path in ("matches/", club_path(owner, "stats/"), f"players/{player}/stats/", club_path(owner, "export.csv")):
        assert refused(owner.get(f"{path}?{bad}"), 400, "invalid")["attr"] == bad.partition("=")[0]


def test_ratings_stay_those_of_all_time(owner):
    start(owner, 2, totals=[515, 340], played_at="2024-06-01")
    start(owner, 2, totals=[100, 505], played_at="2025-06-01")
    then = ok(owner.get(f"players/{people(owner)['Anne']}/stats/?until=2024-12-31"))
    assert pick(then, "matches", "wins", "current_streak") == (1, 1, 1)
    assert pick(then, "rating", "rating_history") == pick(of_player(owner, "Anne"), "rating", "rating_history")


def test_a_bare_date_that_is_sent_back_as_read_stays_one(owner):
    match = start(owner, 2, played_at="2025-12-31")
    assert ok(owner.patch(f"matches/{match['id']}/", {"played_at": match["played_at"]}))["day_only"]
