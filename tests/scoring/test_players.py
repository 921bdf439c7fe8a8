import pytest

from tests.client import ok, refused
from tests.scoring.helpers import at, backdate_deletion, column, new_id, play, start, stored


def anne(match):
    return f"players/{match['seats'][0]['player']}/"


@pytest.mark.parametrize("spelling", ["Chloé", " CHLOÉ ", "Chloe\u0301"])
def test_a_name_is_one_player_however_it_is_typed(owner, spelling):
    first = ok(owner.post("players/", {"name": "Chloé"}), 201)
    assert ok(owner.post("players/", {"name": spelling})) == first


@pytest.mark.parametrize(
    ("name", "code"),
    [("", "blank"), ("\u200b", "blank"), ("x" * 41, "max_length"), ("a\x07", "invalid"), (new_id(), "invalid")],
    ids=["empty", "invisible", "long", "control", "id"],
)
def test_bad_names_are_neither_added_nor_given(owner, match, name, code):
    before = stored()
    assert refused(owner.post("players/", {"name": name}), 400, code)["attr"] == "name"
    assert refused(owner.patch(anne(match), {"name": name}), 400, code)["attr"] == "name"
    assert stored() == before


def test_each_club_has_its_own_players(owner, member, outsider, match):
    assert column(ok(member.get("players/"))["results"], "name") == ["Chloé", "Bruno", "Anne"]
    assert ok(outsider.get(f"players/?club={match['club']}"))["results"] == []
    refused(outsider.post("players/", {"name": "Zoé", "club": match["club"]}), 404, "not_found")
    assert ok(outsider.post("players/", {"name": "Anne"}), 201)["id"] != match["seats"][0]["player"]


def test_a_new_name_shows_in_matches_as_a_new_version(owner, match):
    other = start(owner, players=2)
    ok(owner.patch(f"players/{match['seats'][2]['player']}/", {"name": "Zoé"}))
    after = ok(owner.get(at(match)))
    assert column(after["seats"], "name") == ["Anne", "Bruno", "Zoé"]
    assert after["version"] > match["version"]
    assert ok(owner.get(at(other))) == other


def test_a_name_may_change_case_but_not_take_another(owner, match):
    assert ok(owner.patch(anne(match), {"name": "ANNE"}))["name"] == "ANNE"
    before = stored()
    refused(owner.patch(anne(match), {"name": "bruno"}), 409, "name_taken")
    assert stored() == before


def test_a_player_stays_while_a_match_of_theirs_can_be_seen_or_restored(owner, match):
    play(owner, match, 1, 2, 3)
    refused(owner.delete(anne(match)), 409, "player_has_matches")
    ok(owner.delete(at(match)), 204)
    refused(owner.delete(anne(match)), 409, "player_has_matches")
    backdate_deletion(match, days=31)
    ok(owner.delete(anne(match)), 204)
    refused(owner.get(anne(match)), 404, "not_found")
