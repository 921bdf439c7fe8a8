import re
from datetime import datetime

import pytest
from django.utils import timezone

from tests.client import ok
from tests.imports.transfer import people
from tests.scoring.helpers import start


@pytest.fixture
def standings(phone, owner):
    return lambda query="", **more: phone.get(f"/clubs/{owner.user.default_club_id}/standings/{query}", **more)


@pytest.fixture
def set_clock(phone, monkeypatch):
    """In Montreal."""
    phone.cookies["rami_zone"] = "America/Montreal"
    return lambda time: monkeypatch.setattr(timezone, "now", lambda: datetime.fromisoformat(f"{time}-05:00"))


def lines(page):
    return [(line.place, line.figures.player.name, line.value) for line in page.context["lines"]]


def wins_of_anne(page):
    return sum(line.figures.wins for line in page.context["lines"] if line.figures.player.name == "Anne")


@pytest.mark.parametrize(
    ("now", "query", "title", "wins"),
    [
        ("2025-12-31T23:00", "?period=tonight", "Dec. 31, 2025", 3),
        ("2026-01-01T05:59", "?period=tonight", "Dec. 31, 2025", 3),
        ("2026-01-01T06:00", "?period=tonight", "Jan. 1, 2026", 0),
        ("2025-12-31T23:00", "?period=month", "December 2025", 3),
        ("2025-12-31T23:00", "?period=year", "2025", 4),
        ("2026-01-01T09:00", "?period=year", "2026", 1),
        ("2026-01-01T09:00", "?period=2025", "2025", 4),
        ("2026-01-01T09:00", "?period=2026&since=2025-11-30&until=2025-12-30", "Nov. 30, 2025 to Dec. 30, 2025", 2),
        ("2026-01-01T09:00", "?since=&until=", "Since the beginning", 5),
    ],
)
def test_periods_are_in_the_browsers_zone(owner, standings, set_clock, now, query, title, wins):
    evening = ["2025-12-31", "2025-12-31T20:30-05:00", "2026-01-01T00:40-05:00"]
    for when in ("2025-11-30T22:00-05:00", "2025-12-30T21:00-05:00", *evening):
        start(owner, 2, totals=[515, 340], played_at=when)
    set_clock(now)
    page = standings(query)
    assert (page.context["period"].title, wins_of_anne(page)) == (title, wins)


def test_every_year_since_the_first_match_is_offered(owner, standings, set_clock):
    for when in ("2023-01-01T02:00Z", "2026-01-01"):
        start(owner, 2, totals=[515, 340], played_at=when)
    set_clock("2026-02-01T12:00")
    assert re.findall(r"period=(\d+)", standings().text) == ["2025", "2024", "2023", "2022"]


@pytest.mark.parametrize(
    ("sort", "expected"),
    [
        ("wins", [(1, "Anne", "2"), (2, "Bruno", "0"), (2, "Chloé", "0"), (None, "David", "–")]),
        ("total", [(1, "Anne", "1010"), (2, "Bruno", "490"), (2, "Chloé", "490"), (None, "David", "–")]),
        ("average", [(1, "David", "80.0"), (2, "Bruno", "−5.0"), (None, "Anne", "–"), (None, "Chloé", "–")]),
    ],
)
def test_sorting(owner, standings, played, sort, expected):
    for other in ("Bruno", "Chloé"):
        ok(owner.post("matches/", {"players": ["Anne", other], "totals": [505, 490]}), 201)
    played({"David": 80, "Bruno": -5})
    found = lines(standings(f"?sort={sort}"))
    assert (sorted(found, key=str), [line[0] for line in found]) == (
        sorted(expected, key=str),
        [e[0] for e in expected],
    )


@pytest.mark.parametrize(
    ("query", "said"),
    [("?period=ever", "not one of the choices"), ("?since=2026-02-01&until=2026-01-01", "comes before the first")],
)
def test_a_bad_period_is_explained(owner, phone, standings, query, said):
    player = start(owner, 2, totals=[515, 340])["seats"][0]["player"]
    for page in (standings(query), phone.get(f"/players/{player}/{query}"), phone.get(f"/history/{query}")):
        assert said in page.text
        assert not re.search(r"(>|total )515\b", page.text)


def test_an_archived_player_is_left_out_but_for_a_period(owner, phone, standings):
    start(owner, 2, totals=[515, 340])
    phone.post(f"/players/{people(owner)['Anne']}/archive/", {"archive": "yes"})
    assert [name for _place, name, _value in lines(standings())] == ["Bruno"]
    assert "Show 1 archived player" in standings().text
    assert len(lines(standings("?archived=yes"))) == len(lines(standings("?since=2020-01-01"))) == 2
    assert [each["archived"] for each in phone.get("/").context["known_players"]] == [False, True]
    assert [each["name"] for each in ok(owner.get("players/?archived=true"))["results"]] == ["Anne"]
    ok(owner.patch(f"players/{people(owner)['Anne']}/", {"archived": False}))
    assert len(lines(standings())) == 2


def test_five_wins_in_eleven_are_45_percent(owner, phone):
    for number in range(11):
        start(owner, 2, totals=[515, 340] if number < 5 else [340, 515])
    assert "<dd>45%</dd>" in phone.get(f"/players/{people(owner)['Anne']}/").text


def test_a_cookie_that_names_no_zone_is_ignored(owner, phone):
    start(owner, 2, totals=[515, 340], played_at="2026-01-01T01:30Z")
    for zone, day in (("Mars/Olympus", "Jan. 1, 2026"), ("America/Montreal", "Dec. 31, 2025")):
        phone.cookies["rami_zone"] = zone
        assert f">{day}</time>" in phone.get("/history/").text


def test_the_text_for_a_chat(owner, phone, standings):
    match = start(owner, 3, totals=[340, 515, -15], played_at="2025-03-01")
    text = phone.get(f"/matches/{match['id']}/share/").context["card"].text()
    assert text == "Rami 500 · Bruno wins\nMarch 1, 2025\n1. Bruno · 515\n2. Anne · 340\n3. Chloé · −15"
    others = "2. Anne · 0 wins in 1 · total 340\n3. Chloé · 0 wins in 1 · total −15"
    text = standings("share/?period=2025&sort=wins").context["card"].text()
    assert text == "Rami 500 · Standings\n2025 · Wins\n1. Bruno · 1 win in 1 · total 515\n" + others


def test_a_link_opens_on_the_period_and_order_and_takes_nothing_else(owner, standings):
    link = ok(owner.post(f"clubs/{owner.user.default_club_id}/links/"), 201)["url"]
    for query, kept in (("period=year&sort=total", "?period=year&sort=total"), (f"since={'9' * 3000}", ""), ("", "")):
        assert standings(f"share/?{query}&x={'x' * 3000}").context["links"][0]["url"] == link + kept


def test_tonight_goes_by_the_average_until_a_match_has_ended(standings, played):
    played({"Anne": 20, "Bruno": 80})
    assert lines(standings("?period=tonight")) == [(1, "Bruno", "80.0"), (2, "Anne", "20.0")]
    played({"Anne": 510, "Bruno": 0})
    assert lines(standings("?period=tonight")) == [(1, "Anne", "1"), (2, "Bruno", "0")]
