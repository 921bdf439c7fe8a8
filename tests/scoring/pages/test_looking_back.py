"""What the history, standings and player pages have in common, and the standings' own content."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.client import ok
from tests.play import helpers as digital

PAGES = ["/history/?club={club}", "/clubs/{club}/standings/", "/players/{player}/"]
EXPORTS = ["/clubs/{club}/export.csv", "/clubs/{club}/export.json"]
MARKUP = "<img src=x onerror=alert(1)>"


def of(match, page):
    return page.format(club=match["club"], player=match["seats"][0]["player"])


@pytest.mark.parametrize("page", PAGES + EXPORTS)
def test_it_is_for_the_club_alone(browser_of, owner, member, outsider, anonymous, match, page):
    path = of(match, page)
    assert [browser_of(caller).get(path).status_code for caller in (owner, member, outsider)] == [200, 200, 404]
    assert browser_of(anonymous).get(path).url.startswith("/login/")


@pytest.mark.parametrize("page", [*PAGES, "/history/?player={player}"])
def test_names_and_notes_stay_text(phone, played, page):
    match = played({MARKUP: 500, f"{MARKUP}!": 0}, note=MARKUP)
    text = phone.get(of(match, page)).text
    assert "&lt;img src=x" in text
    assert "<img src=x" not in text


@pytest.mark.parametrize("page", PAGES)
def test_queries_do_not_grow_with_the_history(phone, played, page):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert phone.get(path).status_code == 200
        return len(made)

    path = of(played({"Anne": 500, "Bruno": 0}), page)
    few = queries()
    for number in range(5):
        played({"Anne": 500, f"Guest {number}": 0, f"Friend {number}": 5})
    assert queries() <= few <= 20


def test_the_home_and_club_pages_lead_to_history_and_standings(phone, match):
    for path in ("/", f"/clubs/{match['club']}/"):
        text = phone.get(path).text
        assert all(f'href="{of(match, page)}"' in text for page in PAGES[:2])


def test_exports_are_linked_and_download(phone, played):
    match = played({"Anne": 500, "Bruno": 0})
    for path in ("/history/", f"/matches/{match['id']}/options/"):
        files = [phone.get(link) for link in re.findall(r'href="([^"]+/export\.\w+)"', phone.get(path).text)]
        assert [file["Content-Type"].split(";")[0] for file in files] == ["text/csv", "application/json"]
        assert all("Bruno" in file.text for file in files)


def test_standings_rank_the_players_and_name_the_records(phone, owner, played):
    ok(owner.post("players/", {"name": "Newcomer"}), 201)
    match = played({"Anne": 20, "Bruno": 510})
    board, records = phone.get(of(match, PAGES[1])).text.split("<h2>Records")
    assert re.findall(r'class="name clip">(\w+)', board) == ["Bruno", "Anne"]
    assert re.findall(r'<b>(\d+)</b> <span class="hint">(\w+)', records) == [("510", "points"), ("1", "round")]
    assert "Nobody has won from behind yet." in records
    assert "Newcomer" in records


def test_standings_are_empty_after_only_a_practice_game(phone, owner, outsider):
    digital.start(owner, outsider)
    assert "First place is free" in phone.get(f"/clubs/{owner.user.default_club_id}/standings/").text
