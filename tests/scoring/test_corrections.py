import pytest

from tests.client import ok, refused
from tests.scoring.helpers import at, column, play, result, stored, totals, typed


@pytest.fixture
def won(owner, match):
    play(owner, match, 100, 10, 1)
    play(owner, match, 200, 20, 2)
    return play(owner, match, 200, 30, 3)


def test_a_correction_can_reopen_the_match(owner, won):
    after = ok(owner.put(at(won, "rounds/1/"), typed(50, 10, 1, version=won["version"])))
    assert result(after) == ("playing", None, None)
    assert [each["entries"][0]["total"] for each in after["rounds"]] == [50, 250, 450]


def test_a_correction_can_change_the_winner_and_drops_no_round(owner, won):
    after = ok(owner.put(at(won, "rounds/1/"), typed(100, 600, 1)))
    assert result(after) == ("finished", "target", 1)
    assert column(after["rounds"], "id") == column(won["rounds"], "id")


def test_correcting_the_last_dealer_moves_the_next(owner, won):
    assert ok(owner.put(at(won, "rounds/3/"), typed(0, 0, 0)))["dealer"] == 0
    assert ok(owner.put(at(won, "rounds/3/"), typed(0, 0, 0, dealer=0)))["dealer"] == 1


def test_later_rounds_move_up_and_a_retry_removes_no_other(owner, won):
    path = at(won, f"rounds/1/?version={won['version']}")
    after = ok(owner.delete(path))
    assert [(each["number"], each["dealer"]) for each in after["rounds"]] == [(1, 1), (2, 2)]
    assert (totals(after), after["status"]) == ([400, 50, 5], "playing")
    assert refused(owner.delete(path), 409, "stale_version")["meta"]["version"] == after["version"]
    assert ok(owner.get(at(won))) == after


def test_removing_the_only_round_gives_the_deal_back(owner, match):
    version = play(owner, match, 1, 2, 3)["version"]
    assert ok(owner.delete(at(match, f"rounds/1/?version={version}"))) == {**match, "version": version + 1}


def test_refusals_leave_the_round_as_it_was(owner, won):
    before = stored()
    refused(owner.put(at(won, "rounds/1/"), typed(1, 2, 3, version=won["version"] - 1)), 409, "stale_version")
    refused(owner.put(at(won, "rounds/1/"), typed(1, 2)), 400, "missing_entry")
    refused(owner.put(at(won, "rounds/1/"), typed(1, 2, 3, dealer=5)), 400, "invalid_dealer")
    assert refused(owner.delete(at(won, "rounds/1/")), 400, "required")["attr"] == "version"
    refused(owner.delete(at(won, "rounds/1/?version=last")), 400, "invalid")
    assert stored() == before


@pytest.mark.parametrize("number", [0, 4, 10**30])
def test_a_round_that_is_not_there(owner, won, number):
    refused(owner.put(at(won, f"rounds/{number}/"), typed(1, 2, 3)), 404, "not_found")
    refused(owner.delete(at(won, f"rounds/{number}/?version={won['version']}")), 404, "not_found")
