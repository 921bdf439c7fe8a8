import pytest

from accounts.models import User
from rami.web import rate_limits
from tests.play.browsing import browser, spent
from tests.play.helpers import create, guest, join, view


@pytest.fixture
def waiting(owner):
    return create(owner, humans=2, turn_seconds=60, rules={"target": 300})


@pytest.fixture
def link(waiting):
    return f"/games/join/{waiting['join_code']}/"


def names(owner, game):
    return [seat["name"] for seat in view(owner, game)["seats"] if not seat["free"]]


def test_only_a_post_with_a_name_takes_the_seat(owner, waiting, link):
    phone = browser()
    page = phone.get(link).text
    assert all(text in page for text in ("Owner", "Free seat", "Your name", "Points to win: 300", "1 minute"))
    assert 'role="alert"' in phone.post(link, {"name": " "}).text
    assert User.objects.count() == 1
    assert phone.post(link, {"name": "Zoé"}).url == phone.get(link).url == f"/games/{waiting['id']}/"
    assert names(owner, waiting) == ["Owner", "Zoé"]


def test_someone_with_a_name_is_not_asked(owner, rival, waiting, link):
    assert "Your name" not in browser(rival).get(link).text
    browser(rival).post(link, {"name": "Other"})
    assert names(owner, waiting) == ["Owner", "Rival"]


def test_a_guest_who_has_played_the_bots_gets_a_name(owner, waiting, link):
    phone = browser()
    phone.post("/games/bots/", {"level": "easy"})
    phone.post(link, {"name": "Zoé"})
    assert names(owner, waiting) == ["Owner", "Zoé"]


def test_a_typed_code_leads_to_the_invitation(waiting, link):
    code = waiting["join_code"].lower()
    assert browser().get("/games/join/", {"code": f" {code[:4]}-{code[4:]}"}).url == link


@pytest.mark.parametrize("code", ["", "WRONG", "\x00", "%s {0}", "a" * 5000], ids=lambda code: ascii(code[:5]))
def test_a_wrong_code_is_explained(db, code):
    assert 'role="alert"' in browser().get("/games/join/", {"code": code}).text


def test_only_wrong_codes_count_towards_the_limit(settings, monkeypatch, link):
    spent(settings, monkeypatch, rate_limits.CODES, left=2)
    phone = browser()
    paths = [link, link, link, "/games/join/WRONG/", "/games/join/?code=WRONG", "/games/join/?code=WRONG", link]
    assert [phone.get(path).status_code for path in paths] == [200, 200, 200, 404, 200, 429, 429]


def test_a_full_table_says_so_and_makes_no_guest(rival, waiting, link):
    join(rival, waiting)
    page = browser().post(link, {"name": "Late"})
    assert page.status_code == 409
    assert "This table is full" in page.text
    assert "Rival" not in page.text
    assert User.objects.count() == 2


def test_an_invitation_opens_no_closed_door(settings, owner, waiting, link):
    settings.GUESTS = False
    assert browser().post(link, {"name": "Zoé"}).url == f"/login/?next={link}"
    browser(guest("Known")).post(link)
    assert names(owner, waiting) == ["Owner", "Known"]
