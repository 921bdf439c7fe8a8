import pytest

from scoring.models import Match, Mode
from tests.client import ok, refused
from tests.scoring.helpers import at, column, listed, new_id, play, result, start, stored, totals, typed


def play_cards(client, match, melded, hand=""):
    entries = [{"player": "Anne", "melded": melded, "hand": hand}, {"player": "Bruno", "score": 7}]
    return ok(client.post(at(match, "rounds/"), {"entries": entries}), 201)


def test_only_what_is_named_changes(owner):
    match = start(owner, note="Noël", rules={"target": 300})
    after = ok(owner.patch(at(match), {"played_at": "2020-02-29", "rules": {"decks": 2}}))
    assert (after["note"], after["played_at"]) == ("Noël", "2020-02-29T12:00:00Z")
    assert after["rules"] == {**match["rules"], "decks": 2}
    assert ok(owner.patch(at(match), {"note": ""}))["note"] == ""
    assert ok(owner.patch(at(match), {"rules": "fives"}))["rules"]["target"] == 500


def test_new_rules_rescore_cards_but_not_typed_scores(owner):
    match = start(owner, 2)
    assert totals(play_cards(owner, match, "AH 2H 3H")) == [6, 7]
    after = ok(owner.patch(at(match), {"rules": {"preset": "fives", "going_out_bonus": 25}}))
    assert totals(after) == [40, 7]
    assert after["rounds"][0]["entries"][0]["melded_points"] == 15
    assert totals(ok(owner.patch(at(match), {"rules": "rami500"}))) == [6, 7]


def test_a_new_target_ends_or_reopens_the_match(owner, match):
    play(owner, match, 0, 300, 0)
    assert result(ok(owner.patch(at(match), {"rules": {"target": 300}}))) == ("finished", "target", 1)
    assert result(ok(owner.patch(at(match), {"rules": {"target": 301}}))) == ("playing", None, None)


@pytest.mark.parametrize(
    ("melded", "rules", "code"), [("7H; 7H", {"decks": 1}, "too_many_copies"), ("AS", {"low_ace": 1}, "ace_ambiguous")]
)
def test_rules_that_a_round_breaks_are_refused_whole(owner, melded, rules, code):
    match = start(owner, 2, rules={"decks": 2, "low_ace": 15})
    play_cards(owner, match, "5D 6D 7D")
    play_cards(owner, match, melded)
    before = stored()
    error = refused(owner.patch(at(match), {"note": "lost", "rules": {"card_values": "fives", **rules}}), 400, code)
    assert (error["meta"]["round"], error["meta"]["player"]) == (2, "Anne")
    assert stored() == before


def test_a_match_moves_to_the_namesakes_in_another_club(owner, member, match):
    club = ok(owner.post("clubs/", {"name": "Work"}), 201)["id"]
    anne = ok(owner.post("players/", {"name": "ANNE", "club": club}), 201)["id"]
    play(owner, match, 1, 2, 3)
    moved = ok(owner.patch(at(match), {"club": club}))
    players = column(ok(owner.get(f"players/?club={club}"))["results"], "id")
    assert (moved["club"], moved["seats"][0]["player"], totals(moved)) == (club, anne, [1, 2, 3])
    assert sorted(column(moved["seats"], "player")) == sorted(players)
    assert listed(member) == []


def test_only_the_owner_takes_a_match_out_of_a_club(member, match):
    club = ok(member.post("clubs/", {"name": "Mine"}), 201)["id"]
    refused(member.patch(at(match), {"club": club}), 403, "permission_denied")


def test_a_match_moves_only_to_a_club_of_the_callers(owner, outsider, match):
    before = stored()
    for club in (new_id(), str(outsider.user.default_club_id)):
        refused(owner.patch(at(match), {"club": club}), 404, "not_found")
    assert stored() == before


def test_only_the_note_of_a_digital_match_changes(owner, match):
    version = play(owner, match, 1, 2, 3)["version"]
    Match.objects.update(mode=Mode.DIGITAL)
    before = stored()
    for response in (
        owner.patch(at(match), {"rules": "fives"}),
        owner.delete(at(match)),
        owner.post(at(match, "rounds/"), typed(1, 2, 3)),
        owner.put(at(match, "rounds/1/"), typed(1, 2, 3)),
        owner.delete(at(match, f"rounds/1/?version={version}")),
        owner.post(at(match, "seats/"), {"player": "David"}),
        owner.delete(at(match, "seats/0/")),
        *(owner.post(at(match, tail)) for tail in ("finish/", "reopen/", "rematch/", "restore/")),
    ):
        refused(response, 409, "digital_match")
    assert stored() == before
    assert ok(owner.patch(at(match), {"note": "Close"}))["note"] == "Close"
