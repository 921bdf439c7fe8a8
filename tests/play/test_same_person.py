"""Someone called like a player of their club is asked whether they are that player."""

import pytest

from accounts.services import clubs, users
from tests.client import Client, ok
from tests.forms import RULES, browser, filled
from tests.play import helpers as games
from tests.scoring.helpers import start
from tests.stats.reading import of_player

TABLE = {"humans": 1, "bots": 1, "level": "easy", **RULES}


def in_a_club_with_an_anne(name):
    client = Client(users.create_guest(name))
    clubs.add_member(client.user.default_club, users.create_guest("Other"))
    start(client, 2)
    return client


def linked(client):
    return {each["name"]: bool(each["user"]) for each in ok(client.get("players/"))["results"]}


def play_a_bot(phone, **answer):
    return phone.post(*filled(phone, "/games/", "/games/bots/", level="easy", **answer))


@pytest.mark.parametrize(("same", "players"), [("yes", {"Anne": True}), ("no", {"Anne": False, "Anne (2)": True})])
def test_before_a_first_game_against_a_bot(db, same, players):
    anne = in_a_club_with_an_anne("Anne")
    phone = browser(anne)
    assert "Are you the Anne who was already in this club?" in play_a_bot(phone).text
    assert ok(anne.get("games/"))["results"] == []
    assert play_a_bot(phone, same=same).status_code == 302
    assert linked(anne) == players | {"Bruno": False}
    assert play_a_bot(phone).status_code == 302


def test_a_guest_who_gives_that_name_later_brings_their_games(db):
    guest = in_a_club_with_an_anne("")
    phone = browser(guest)
    play_a_bot(phone)
    assert "Are you the Anne" in phone.post(*filled(phone, "/games/new/", name="anne", **TABLE)).text
    phone.post(*filled(phone, "/games/new/", name="anne", same="yes", **TABLE))
    assert linked(guest) == {"Anne": True, "Bruno": False}
    assert [game["seats"][0]["name"] for game in ok(guest.get("games/"))["results"]] == ["Anne", "Anne"]


def test_a_numbered_player_is_offered_the_merge(db):
    anne = in_a_club_with_an_anne("Anne")
    games.create(anne, bots=["easy"])
    first, second = (of_player(anne, name)["player"] for name in ("Anne", "Anne (2)"))
    assert f"?into={first}" in browser(anne).get(f"/players/{second}/").text


def test_a_no_is_respected_in_a_club_of_one(db):
    guest = Client(users.create_guest())
    start(guest, 2)
    phone = browser(guest)
    phone.post(*filled(phone, "/games/new/", name="Anne", same="no", **TABLE))
    assert linked(guest) == {"Anne": False, "Bruno": False, "Anne (2)": True}
