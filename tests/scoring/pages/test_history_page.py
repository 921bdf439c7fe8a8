import re
from html import unescape
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from scoring.pages import history
from tests.client import ok
from tests.play import helpers as digital

WON = {"Anne": 520, "Bruno": -30}


def listed(response):
    assert response.status_code == 200
    return re.findall(r'href="/(?:matches|games)/([^/]+)/"', response.text)


def test_matches_come_newest_first_with_their_chart_and_note(phone, played):
    new = played(WON, played_at="2024-03-02", note="By candlelight")
    old = played(WON, played_at="2021-01-01")
    page = phone.get("/history/", HTTP_ACCEPT_LANGUAGE="fr")
    assert listed(page) == [new["id"], old["id"]]
    assert "By candlelight" in page.text
    assert "−30" in page.text
    # With points for decimals, even in French.
    assert len(re.findall(r'points="38\.0,[\d.]+ 314\.0,[\d.]+"', page.text)) == 4


def test_filters(phone, owner, played):
    first = played(WON, played_at="2024-03-01")["id"]
    second = played({"Chloé": 5, "Bruno": 10}, played_at="2024-03-02")
    chloe, second = second["seats"][0]["player"], second["id"]
    game = digital.start(owner, digital.guest("Rival"))["match"]
    for query, expected in {
        f"player={chloe}": [second],
        "status=finished": [first],
        "status=playing&mode=table": [second],
        "mode=digital": [game],
        "since=2024-03-02&until=2024-03-02": [second],
        "player=&status=&mode=&since=&until=": [game, second, first],
    }.items():
        assert listed(phone.get(f"/history/?{query}")) == expected, query
    assert "No match fits" in phone.get("/history/?until=1999-01-01").text


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("player=Anne", "not one of the choices"),
        (f"player={uuid4()}", "not one of the choices"),
        ("status=lost", "not one of the choices"),
        ("mode=%00", "not one of the choices"),
        ("since=yesterday", "Write a date like"),
        ("since=2024-03-02&until=2024-03-01", "comes before the first"),
        ("before=%00", "does not exist"),
    ],
    ids=["a name", "a stranger", "status", "mode", "date", "backwards", "page"],
)
def test_a_bad_filter_gets_a_message(phone, match, query, message):
    page = phone.get(f"/history/?{query}")
    assert listed(page) == []
    assert message in page.text


def test_pages_keep_the_filter_and_miss_nothing_among_equal_dates(phone, played, match, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 2)
    made = [played(WON, played_at="2024-03-02")["id"] for _ in range(4)]
    first = phone.get("/history/?status=finished")
    older = unescape(re.search(r'rel="next" href="([^"]+)"', first.text)[1])
    second = phone.get(f"/history/{older}")
    assert "status=finished" in older
    assert listed(first) + listed(second) == made[::-1]
    assert 'rel="next"' not in second.text


def test_history_is_for_the_club(browser_of, member, outsider, match):
    assert listed(browser_of(member).get("/history/")) == [match["id"]]
    empty = browser_of(outsider).get("/history/")
    assert listed(empty) == []
    assert "No matches yet" in empty.text
    assert browser_of(member).get("/history/?club=mine").status_code == 404


def test_a_deleted_match_is_not_listed(phone, owner, match):
    ok(owner.delete(f"matches/{match['id']}/"), 204)
    assert listed(phone.get("/history/")) == []


def test_a_game_joined_elsewhere_is_in_the_guests_history_and_marked(browser_of, owner, outsider):
    game = digital.start(owner, outsider)["match"]
    phone = browser_of(outsider)
    assert listed(phone.get("/history/")) == [game]
    for path in ("/history/", f"/matches/{game}/"):
        assert re.search(r"· Digital\s+· Practice, not counted", phone.get(path).text)


def test_an_imported_match_is_marked_and_keeps_its_bare_date(phone, owner):
    sheet = SimpleUploadedFile("old.csv", b"Date,Anne,Bruno\n2019-05-04,50,-30\n")
    ok(owner.post("imports/", {"file": sheet}, format="multipart"), 201)
    [match] = listed(phone.get("/history/"))
    for path in ("/history/", f"/matches/{match}/"):
        assert re.search(r'"2019-05-04">May 4, 2019</time>\s+· Imported', phone.get(path).text)
    assert re.findall(r">(\d+)</text>", phone.get("/history/").text) == ["50", "0"]
