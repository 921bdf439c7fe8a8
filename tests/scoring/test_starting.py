import pytest

from tests.client import ok, refused
from tests.scoring.helpers import NAMES, at, column, listed, new_id, play, result, start, stored


def test_a_new_match(match):
    assert result(match) == ("playing", None, None)
    assert (match["mode"], match["dealer"], match["rounds"]) == ("table", 0, [])
    seats = [(seat["seat"], seat["name"], seat["total"], seat["to_go"], seat["rank"]) for seat in match["seats"]]
    assert seats == [(0, "Anne", 0, 500, 1), (1, "Bruno", 0, 500, 1), (2, "Chloé", 0, 500, 1)]


def test_options_are_kept(owner):
    rules = {"preset": "fives", "target": 300}
    match = start(owner, 8, rules=rules, dealer=7, note="Noël", played_at="2025-12-24T21:00:00+01:00")
    assert (match["rules"]["card_values"], match["rules"]["target"]) == ("fives", 300)
    assert (match["dealer"], match["note"], match["played_at"]) == (7, "Noël", "2025-12-24T20:00:00Z")


def test_known_players_are_found_by_name_or_id(owner, match):
    anne, bruno, _ = column(match["seats"], "player")
    again = ok(owner.post("matches/", {"players": [bruno.upper(), " anne "]}), 201)
    assert column(again["seats"], "player") == [bruno, anne]


@pytest.mark.parametrize(
    ("fields", "code", "attr"),
    [
        ({"players": []}, "too_few_players", "players"),
        ({"players": ["Anne"]}, "too_few_players", "players"),
        ({"players": NAMES}, "too_many_players", "players"),
        ({"players": "Anne, Bruno"}, "not_a_list", "players"),
        ({"players": ["Anne", "ANNE"]}, "duplicate_player", "players.1"),
        ({"players": ["Anne", new_id()]}, "unknown_player", "players.1"),
        ({"players": ["Anne", None]}, "null", "players.1"),
        ({"dealer": 2}, "invalid_dealer", "dealer"),
        ({"rules": "poker"}, "invalid_choice", "rules"),
        ({"rules": {"target": 49}}, "min_value", "rules.target"),
        ({"rules": {"goal": 300}}, "unknown_field", "rules.goal"),
        ({"played_at": "yesterday"}, "invalid", "played_at"),
        ({"note": "x" * 2001}, "max_length", "note"),
        ({"id": 7}, "invalid", "id"),
        ({"player": "Anne"}, "unknown_field", "player"),
    ],
)
def test_a_refused_match_stores_not_even_its_players(owner, fields, code, attr):
    assert refused(owner.post("matches/", {"players": ["Anne", "Bruno"], **fields}), 400, code)["attr"] == attr
    assert not any(stored().values())


def test_a_match_starts_only_in_a_club_of_the_callers(owner, outsider):
    body = {"players": ["Anne", "Bruno"], "club": str(owner.user.default_club_id)}
    assert refused(outsider.post("matches/", body), 404, "not_found")["attr"] == "club"
    assert not any(stored().values())


def test_a_retry_gets_the_match_as_it_now_is(owner, member, outsider):
    body = {"players": ["Anne", "Bruno"], "id": new_id()}
    match = play(owner, ok(owner.post("matches/", body), 201), 5, 10)
    assert match["id"] == body["id"]
    assert ok(owner.post("matches/", body)) == ok(member.post("matches/", body)) == match
    refused(outsider.post("matches/", body), 409, "id_taken")


def test_a_retry_does_not_bring_back_a_deleted_match(owner, match):
    ok(owner.delete(at(match)), 204)
    assert ok(owner.post("matches/", {"players": NAMES[:3], "id": match["id"]}))["deleted_at"]
    assert listed(owner) == []
