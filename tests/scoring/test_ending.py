import pytest

from tests.client import ok, refused
from tests.scoring.helpers import at, column, play, result, start, stored, totals, typed


@pytest.mark.parametrize(("scores", "winner"), [((10, 30, 20), 1), ((30, 30, 20), None), ((-5, -9, -9), 0)])
def test_an_early_end_goes_to_the_sole_leader_or_nobody(owner, match, scores, winner):
    play(owner, match, *scores)
    ended = ok(owner.post(at(match, "finish/")))
    assert result(ended) == ("finished", "early", winner)
    assert ok(owner.post(at(match, "finish/"))) == ended


def test_a_correction_changes_who_won_early(owner, match):
    play(owner, match, 3, 2, 1)
    ok(owner.post(at(match, "finish/")))
    assert result(ok(owner.put(at(match, "rounds/1/"), typed(1, 2, 3)))) == ("finished", "early", 2)


def test_reopening_lets_play_go_on(owner, match):
    assert result(ok(owner.post(at(match, "finish/")))) == ("finished", "early", None)
    refused(owner.post(at(match, "rounds/"), typed(1, 2, 3)), 409, "match_finished")
    reopened = ok(owner.post(at(match, "reopen/")))
    assert ok(owner.post(at(match, "reopen/"))) == reopened
    assert result(play(owner, match, 1, 2, 3)) == ("playing", None, None)


def test_a_match_won_at_the_target_stays_won(owner, match):
    won = play(owner, match, 500, 0, 0)
    refused(owner.post(at(match, "reopen/")), 409, "match_finished")
    assert ok(owner.post(at(match, "finish/"))) == won


@pytest.mark.parametrize("tail", ["finish/", "reopen/", "rematch/", "restore/"])
def test_these_refuse_unknown_fields(owner, match, tail):
    before = stored()
    refused(owner.post(at(match, tail), {"winner": 1}), 400, "unknown_field")
    assert stored() == before


def test_the_one_rematch_has_the_same_players_and_rules_and_the_next_dealer(owner, member):
    match = play(owner, start(owner, rules="fives", note="First"), 500, 0, 0)
    rematch = ok(owner.post(at(match, "rematch/")), 201)
    assert column(rematch["seats"], "player") == column(match["seats"], "player")
    assert (rematch["rules"], rematch["dealer"], rematch["note"]) == (match["rules"], 1, "")
    assert ok(member.post(at(match, "rematch/"))) == rematch
    assert ok(owner.get(at(match)))["rematch"] == rematch["id"]


def test_a_rematch_seats_those_who_stayed_as_they_sat(owner, match):
    play(owner, match, 1, 2, 3)
    ok(owner.post(at(match, "seats/"), {"player": "David", "place": 0, "starting_score": 50}), 201)
    ok(owner.delete(at(match, "seats/1/")))
    rematch = ok(owner.post(at(match, "rematch/")), 201)
    assert column(rematch["seats"], "name") == ["David", "Anne", "Chloé"]
    assert (rematch["dealer"], totals(rematch)) == (2, [0, 0, 0])


def test_a_deleted_rematch_makes_room_for_another(owner, match):
    first = ok(owner.post(at(match, "rematch/")), 201)
    ok(owner.delete(at(first)), 204)
    assert ok(owner.get(at(match)))["rematch"] is None
    assert ok(owner.post(at(match, "rematch/")), 201)["id"] != first["id"]


def test_a_rematch_moved_to_another_club_is_not_shown_to_the_first(owner, member, match):
    rematch = ok(owner.post(at(match, "rematch/")), 201)
    ok(owner.patch(at(rematch), {"club": ok(owner.post("clubs/", {"name": "Work"}), 201)["id"]}))
    refused(member.post(at(match, "rematch/")), 404, "not_found")
    assert ok(owner.post(at(match, "rematch/")))["id"] == rematch["id"]
