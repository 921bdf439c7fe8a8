"""Finding the way to a rematch, or back to a table that one left, and never to a 404."""

import pytest

from tests.client import ok, refused
from tests.play.browsing import browser
from tests.play.helpers import at, create, guest, join, sheet, start, view

INVITED = "A rematch is waiting for you"


@pytest.fixture
def rematch(owner, rival, game):
    """The owner has asked, and the rival, who resigned, is missing."""
    ok(rival.post(at(game, "resign/")))
    return ok(owner.post(at(game, "rematch/")), 201)


def page_of(game, tail=""):
    return f"/{at(game, tail)}"


def test_the_missing_person_is_named_and_invited_but_cannot_read_it_yet(owner, rival, member, game, rematch):
    assert rematch["missing"] == [{"name": "Rival", "declined": False}]
    assert view(member, rematch)["missing"] == []
    refused(rival.get(at(rematch)), 404, "not_found")
    phone = browser(rival)
    for path in ("/", "/games/", page_of(game, "rematch/"), page_of(rematch)):
        page = phone.get(path, follow=True)
        assert INVITED in page.text
        assert rematch["join_code"] not in page.text
    for other in (owner, member):
        assert INVITED not in browser(other).get("/").text
        assert browser(other).get(page_of(game, "rematch/")).url == page_of(rematch)

    assert phone.post(page_of(game, "rematch/")).url == page_of(rematch)
    assert (view(rival, rematch)["status"], view(owner, rematch)["missing"]) == ("playing", [])
    assert INVITED not in phone.get("/").text


def test_declining_tells_the_others_and_can_be_undone(owner, rival, game, rematch):
    phone = browser(rival)
    assert INVITED not in phone.post(page_of(game, "rematch/"), {"decline": "yes"}, follow=True).text
    after = view(owner, rematch)
    assert (after["missing"], after["version"]) == ([{"name": "Rival", "declined": True}], rematch["version"] + 1)
    assert ok(rival.post(at(game, "rematch/")))["status"] == "playing"


def test_someone_too_late_is_told_so(owner, rival, game, rematch):
    ok(owner.post(at(rematch, "start/"), {"bot": "easy"}))
    phone = browser(rival)
    assert INVITED not in phone.get("/").text
    assert "You have no seat in the rematch" in phone.get(page_of(rematch), follow=True).text
    assert "has begun without you" in phone.post(page_of(game, "rematch/")).text
    refused(rival.post(at(game, "rematch/")), 409, "game_full")


def test_a_watcher_cannot_answer_for_a_player_nor_follow_into_another_club(rival, member, outsider, game):
    ok(rival.post(at(game, "resign/")))
    rematch = ok(rival.post(at(game, "rematch/")), 201)
    assert "You have no seat in the rematch" in browser(member).get(page_of(game, "rematch/")).text
    assert "you have no seat in it" in browser(member).post(page_of(game, "rematch/")).text
    assert browser(outsider).get(page_of(rematch)).status_code == 404
    assert view(rival, rematch) == rematch


def test_the_old_game_hears_of_everyone_who_comes_or_goes(owner, rival, outsider):
    game = start(owner, rival, outsider, position=None)
    for client in (rival, outsider):
        ok(client.post(at(game, "resign/")))
    rematch = ok(owner.post(at(game, "rematch/")), 201)
    stranger = guest("Stranger")
    for change in (
        lambda: rival.post(at(game, "rematch/")),
        lambda: rival.post(at(rematch, "resign/")),
        lambda: join(stranger, rematch),
        lambda: stranger.post(at(rematch, "resign/")),
        lambda: owner.post(at(rematch, "resign/")),
    ):
        before = view(owner, game)["version"], sheet(owner, game)["version"]
        ok(change())
        assert (view(owner, game)["version"], sheet(owner, game)["version"]) == (before[0] + 1, before[1] + 1)
    assert view(owner, game)["rematch"] is None
    assert browser(rival).get(page_of(game, "rematch/")).url == page_of(game)


def test_whoever_left_a_waiting_table_can_sit_down_again(owner, rival, member):
    game = create(owner, humans=4)
    for client in (rival, guest("Stranger")):
        ok(join(client, game))
    for client in (owner, rival):
        ok(client.post(at(game, "resign/")))
    invitation = f"/games/join/{game['join_code']}/"
    assert f'action="{invitation}"' in browser(owner).get(page_of(game)).text
    assert game["join_code"] not in browser(member).get(page_of(game)).text
    assert browser(rival).get(page_of(game)).url == invitation
    assert browser(owner).post(invitation).url == page_of(game)
    assert view(owner, game)["you"]["seat"] == 0


def test_going_back_to_a_table_that_closed_says_so(owner):
    game = create(owner, humans=2)
    ok(owner.post(at(game, "resign/")))
    assert "You left that table" in browser(owner).get(page_of(game), follow=True).text
