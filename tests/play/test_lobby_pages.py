"""Opening a game from a browser, and finding it again."""

import re

import pytest
from django.utils import timezone

from accounts.models import User
from rami.bots import BOTS
from rami.models import Submission
from rami.rules import Rules
from rami.web import rate_limits
from scoring.play.models import Game
from scoring.play.pages.forms import LEVELS
from tests.client import ok
from tests.forms import RULES, filled, twin
from tests.play.browsing import browser, spent
from tests.play.helpers import DRAW, act, at, create, discard, guest, start

pytestmark = pytest.mark.django_db

TABLE = {**RULES, "name": "Anne", "humans": 2, "bots": 0, "level": "easy"}


def listed(page):
    return re.findall(r'href="/games/([0-9a-f-]{36})/"', page.text)


def test_every_bot_is_offered():
    assert [level for level, _label in LEVELS] == list(BOTS)


def test_a_stranger_plays_a_bot_from_the_home_page():
    phone = browser()
    home = phone.get("/").text
    assert home.index('id="start"') < home.index('id="play-bots"')
    table = phone.post("/games/bots/", {"level": "hard"}, follow=True)
    game = Game.objects.get()
    assert table.redirect_chain == [(f"/games/{game.pk}/", 302)]
    assert [(seat.user, seat.bot) for seat in game.match.seats.all()] == [(User.objects.get(), ""), (None, "hard")]


@pytest.mark.parametrize("cookie_arrived", [True, False])
def test_a_double_tap_makes_one_game(cookie_arrived):
    first = browser()
    form = filled(first, "/games/", "/games/bots/", level="easy")
    second = first if cookie_arrived else twin(first)
    url = first.post(*form).url
    assert second.post(*form).url == url
    assert second.get(url).status_code == 200
    assert (Game.objects.count(), User.objects.count()) == (1, 1)


def test_neither_a_game_id_nor_an_old_form_opens_an_account():
    phone, watcher = browser(), browser()
    path, form = filled(phone, "/games/", "/games/bots/", level="easy")
    latecomer = twin(phone)
    url = phone.post(path, form).url
    assert watcher.post(path, form | {"form_submission": url.split("/")[2]}).url != url
    Submission.objects.update(expires_at=timezone.now())
    assert latecomer.post(path, form).url != url
    assert watcher.get(url).status_code == latecomer.get(url).status_code == 404


def test_bot_games_are_limited(settings, monkeypatch):
    spent(settings, monkeypatch, rate_limits.BOT_GAMES, left=0)
    assert browser().post("/games/bots/", {"level": "easy"}).status_code == 429
    assert browser().post("/games/new/", {**TABLE, "bots": 1}).status_code == 429
    assert not User.objects.exists()
    assert browser().post("/games/new/", TABLE).status_code == 302


def test_where_guests_are_closed_a_stranger_must_log_in(settings):
    settings.GUESTS = False
    replies = browser().get("/games/"), browser().post("/games/bots/", {"level": "easy"})
    for reply in (*replies, browser().post("/games/new/", TABLE)):
        assert reply.url.startswith("/login/")
    assert not User.objects.exists()


def test_a_table_is_opened_as_asked_and_shows_its_invitation():
    asked = {**TABLE, "bots": 2, "level": "medium", "turn_seconds": 60, "target": 300}
    page = browser().post("/games/new/", asked, follow=True).text
    game = Game.objects.get()
    assert [seat.bot for seat in game.match.seats.all()] == ["", "", "medium", "medium"]
    assert (game.turn_seconds, game.match.rules, game.match.seats.first().name) == (60, Rules(target=300), "Anne")
    code = game.join_code
    assert f"http://testserver/games/join/{code}/" in page
    assert f"{code[:4]}-{code[4:8]}-{code[8:]}" in page


@pytest.mark.parametrize(
    "wrong",
    [
        {"humans": 1},
        {"humans": 8, "bots": 1},
        {"humans": 8, "decks": 1, "hand_size": 13},
        {"name": ""},
        {"name": "a\x00"},
        {"bots": "²"},
        {"turn_seconds": -1},
        {"target": "9" * 5000},
    ],
    ids=lambda wrong: "-".join(wrong),
)
def test_a_table_that_cannot_be_is_explained_and_leaves_nothing(wrong):
    page = browser().post("/games/new/", TABLE | wrong)
    assert page.status_code == 200
    assert 'role="alert"' in page.text
    assert not User.objects.exists()


@pytest.mark.parametrize("form", [{}, {"level": "\x00"}])
def test_a_garbled_bot_form_is_refused(form):
    assert browser().post("/games/bots/", form).status_code == 400


def test_my_turn_comes_first_and_the_clubs_games_last(owner, rival, member):
    mine, theirs = start(owner, rival), start(owner, rival)
    ok(act(owner, theirs, DRAW))
    ok(act(owner, theirs, discard("KC")))
    waiting, clubs, over = create(owner, humans=2), start(member, rival), start(owner, rival)
    ok(owner.post(at(over, "resign/")))
    start(rival, guest("Stranger"))
    for path in ("/", "/games/"):
        page = browser(owner).get(path)
        assert listed(page) == [game["id"] for game in (mine, waiting, theirs, clubs)]
        assert page.text.count(">Your turn</b>") == 1
        assert "Rival to play" in page.text
        assert f"/matches/{over['id']}/" in page.text


def test_a_game_in_progress_leads_to_its_table(owner, game):
    secret = ok(owner.post(f"matches/{game['id']}/links/", {"kind": "watch"}), 201)["secret"]
    phone, table = browser(owner), f"/games/{game['id']}/"
    assert listed(phone.get("/history/")) == listed(phone.get(f"/matches/{game['id']}/")) == [game["id"]]
    assert browser().get(f"/t/{secret}/").url == f"/t/{secret}{table}"
    assert browser().get(f"/t/{secret}/{game['id']}/").context["page"]["gameUrl"] == f"/t/{secret}{table}"
    ok(owner.post(at(game, "resign/")))
    assert listed(phone.get("/history/")) == []
    assert browser().get(f"/t/{secret}/").status_code == 200
