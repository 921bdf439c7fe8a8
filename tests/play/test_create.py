import pytest

from scoring.play.services import lobby
from tests.client import ok, refused
from tests.play.helpers import (
    DRAW,
    POSITION,
    act,
    at,
    create,
    join,
    sheet,
    stored,
)
from tests.scoring.helpers import column, new_id


def test_a_game_against_bots_starts_at_once(owner):
    game = create(owner, bots=["easy", "easy"])
    assert (game["status"], game["turn"], game["phase"], game["join_code"]) == ("playing", 0, "draw", None)
    assert column(game["seats"], "bot") == [None, "easy", "easy"]
    assert (len(game["you"]["hand"]), game["practice"]) == (7, False)
    assert sheet(owner, game)["mode"] == "digital"


def test_a_game_waits_for_its_people(owner):
    game = create(owner, humans=2)
    assert (game["status"], game["turn"], game["legal_actions"], game["you"]["hand"]) == ("waiting", None, [], [])
    refused(act(owner, game, DRAW), 409, "game_not_playing")


def test_a_retry_adds_nothing_whatever_has_happened(owner):
    body = {"bots": ["easy"], "id": new_id()}
    game = create(owner, **body)
    ok(owner.post(at(game, "resign/")))
    before = stored()
    assert ok(owner.post("games/", body))["id"] == body["id"]
    assert stored() == before


def test_a_retry_does_not_seat_a_creator_who_left(owner, outsider):
    body = {"humans": 2, "id": new_id()}
    ok(owner.post(at(create(owner, **body), "resign/")))
    assert ok(owner.post("games/", body))["you"] is None
    refused(outsider.post("games/", body), 409, "id_taken")


def test_an_id_is_its_creators_alone(owner, member, rival, outsider, game, match):
    for client, taken in ((member, game), (rival, game), (outsider, game), (owner, match)):
        refused(client.post("games/", {"bots": ["easy"], "id": taken["id"]}), 409, "id_taken")
    refused(owner.post("matches/", {"players": ["A", "B"], "id": game["id"]}), 409, "id_taken")


def position(**changes):
    return {"humans": 2, "position": {**POSITION, **changes}}


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "too_few_players"),
        ({"humans": 0, "bots": ["easy", "easy"]}, "min_value"),
        ({"humans": 8, "bots": ["easy"]}, "too_many_players"),
        ({"bots": ["genius"]}, "invalid_choice"),
        ({"humans": 2, "turn_seconds": 0}, "min_value"),
        ({"humans": 8, "rules": {"decks": 1, "hand_size": 13}}, "deal_does_not_fit"),
        (position(hands=["7S", "8S", "9S"]), "invalid_position"),
        (position(hands=["7S", ""]), "invalid_position"),
        (position(stock=[]), "invalid_position"),
        (position(discard_pile=[]), "invalid_position"),
        (position(stock="9"), "invalid_position"),
        (position(melds=[{"seat": 2, "cards": "2C 3C 4C"}]), "invalid_position"),
        (position(melds=[{"seat": 0, "cards": "2C 3C 5C"}]), "invalid_meld"),
        (position(melds=[{"seat": 0, "cards": []}]), "invalid_meld"),
        (position(melds=[{"seat": 0, "cards": "3C 4C JK"}]), "joker_unnamed"),
        (position(stock="7S"), "too_many_copies"),
        (position(stock="JK JK JK"), "too_many_copies"),
        (position(stock="ZZ"), "unknown_card"),
    ],
)
def test_a_bad_set_up_is_refused_and_stores_nothing(owner, body, code):
    before = stored()
    refused(owner.post("games/", body), 400, code)
    assert stored() == before


def test_open_games_are_limited(owner, rival, settings, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_OPEN_GAMES", 2)
    settings.RATE_LIMITS = True
    first, _ = (create(owner, bots=["easy"]) for _ in range(2))
    theirs = create(rival, humans=2)
    before = stored()
    refused(owner.post("games/", {"humans": 2}), 429, "too_many_games")
    refused(join(owner, theirs), 429, "too_many_games")
    ok(owner.post("games/", {"bots": ["easy"], "id": first["id"]}))
    assert stored() == before

    ok(owner.post(at(first, "resign/")))
    ok(join(owner, theirs))
    settings.RATE_LIMITS = False
    create(owner, humans=2)
