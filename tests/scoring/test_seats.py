import pytest

from scoring.models import MOST_SEATS
from tests.client import ok, refused
from tests.scoring.helpers import at, column, new_id, play, result, start, stored, totals, typed


def join(client, match, player="David", **fields):
    return client.post(at(match, "seats/"), {"player": player, **fields})


def test_a_late_joiner_takes_a_place_in_the_deal_and_a_new_seat(owner, match):
    play(owner, match, 10, 20, 30)
    joined = ok(join(owner, match, place=1, starting_score=100), 201)
    assert [(seat["seat"], seat["place"]) for seat in joined["seats"]] == [(0, 0), (1, 2), (2, 3), (3, 1)]
    refused(owner.post(at(match, "rounds/"), typed(1, 2, 3)), 400, "missing_entry")
    after = play(owner, match, 1, 2, 3, 4)
    assert (column(after["rounds"], "dealer"), after["dealer"]) == ([0, 3], 1)
    assert totals(after) == column(after["rounds"][1]["entries"], "total") == [11, 22, 33, 104]


def test_an_earlier_round_needs_no_entry_for_a_joiner_but_may_take_one(owner, match):
    play(owner, match, 1, 2, 3)
    ok(join(owner, match), 201)
    assert totals(ok(owner.put(at(match, "rounds/1/"), typed(4, 5, 6)))) == [4, 5, 6, 0]
    assert totals(ok(owner.put(at(match, "rounds/1/"), typed(4, 5, 6, 7)))) == [4, 5, 6, 7]


def test_a_starting_score_wins_nothing_before_a_round(owner, match):
    assert result(ok(join(owner, match, starting_score=600), 201)) == ("playing", None, None)
    assert result(play(owner, match, 0, 0, 0, 0)) == ("finished", "target", 3)


def test_a_seat_that_left_keeps_its_total_is_skipped_and_can_come_back(owner, match):
    play(owner, match, 1, 2, 3)
    assert ok(owner.delete(at(match, "seats/1/")))["dealer"] == 2
    refused(owner.post(at(match, "rounds/"), typed(1, 2, 3)), 400, "player_left")
    refused(owner.put(at(match, "rounds/1/"), typed(1, None, 3)), 400, "missing_entry")
    assert totals(play(owner, match, 1, None, 3)) == [2, 2, 6]
    ok(owner.patch(at(match, "seats/1/"), {"left": False}))
    assert totals(play(owner, match, 1, 2, 3)) == [3, 4, 9]


def test_the_first_dealer_may_leave_before_dealing(owner, match):
    assert ok(owner.delete(at(match, "seats/0/")))["dealer"] == 1


def test_place_and_starting_score_can_be_corrected(owner, match):
    after = ok(owner.patch(at(match, "seats/2/"), {"place": 0, "starting_score": -50}))
    assert (column(after["seats"], "place"), totals(after)) == ([1, 2, 0], [0, 0, -50])


def test_retries_change_nothing(owner, match):
    seat_id = new_id()
    ok(join(owner, match, id=seat_id), 201)
    left = ok(owner.delete(at(match, "seats/3/")))
    assert ok(join(owner, match, id=seat_id)) == left
    assert ok(owner.delete(at(match, "seats/3/"))) == left
    refused(join(owner, start(owner), id=seat_id), 409, "id_taken")


def test_refusals_store_nothing(owner):
    pair, full, over = start(owner, 2), start(owner, 8), play(owner, start(owner), 500, 0, 0)
    before = stored()
    refused(join(owner, pair, "anne"), 409, "already_seated")
    refused(join(owner, pair, new_id()), 400, "unknown_player")
    refused(join(owner, pair, starting_score=10_000), 400, "max_value")
    refused(owner.delete(at(pair, "seats/0/")), 400, "too_few_players")
    refused(join(owner, full, "Zoé", id=new_id()), 400, "too_many_players")
    refused(join(owner, over, "Zoé"), 409, "match_finished")
    refused(owner.delete(at(over, "seats/0/")), 409, "match_finished")
    assert stored() == before


@pytest.mark.parametrize("seat", [3, 10**30])
def test_a_seat_that_is_not_there(owner, match, seat):
    refused(owner.delete(at(match, f"seats/{seat}/")), 404, "not_found")


def test_nobody_comes_back_to_a_full_table(owner):
    match = start(owner, 8)
    ok(owner.delete(at(match, "seats/0/")))
    ok(join(owner, match, "Zoé"), 201)
    refused(owner.patch(at(match, "seats/0/"), {"left": False}), 400, "too_many_players")


def test_seats_that_left_count_towards_a_limit(owner, match):
    for seat in range(3, MOST_SEATS):
        ok(join(owner, match, f"Guest {seat}"), 201)
        ok(owner.delete(at(match, f"seats/{seat}/")))
    assert refused(join(owner, match), 400, "too_many_players")["meta"]["limit"] == MOST_SEATS
