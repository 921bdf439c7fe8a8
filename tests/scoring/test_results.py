"""A result: a finished match of which only the final totals are known."""

import pytest

from tests.client import ok, refused
from tests.scoring.helpers import at, column, listed, new_id, play, result, start, stored, totals, typed
from tests.stats.reading import of_club, of_player, pick


@pytest.fixture
def entered(owner):
    return start(owner, totals=[525, 340, -15])


def test_it_is_over_and_has_no_rounds(entered):
    assert result(entered) == ("finished", "result", 0)
    assert (totals(entered), entered["rounds"], column(entered["seats"], "rank")) == ([525, 340, -15], [], [1, 2, 3])


@pytest.mark.parametrize(("scores", "winner"), [([120, 300], 1), ([510, 510], None), ([0, 0], None), ([-5, -20], 0)])
def test_the_sole_leader_wins_whatever_the_target(owner, scores, winner):
    assert result(start(owner, 2, totals=scores)) == ("finished", "result", winner)


def test_it_counts_for_matches_and_for_no_figure_about_rounds(owner, entered):
    anne = of_player(owner, "Anne")
    assert pick(anne, "matches", "wins", "total", "current_streak") == (1, 1, 525, 1)
    assert pick(anne, "rounds", "points", "best_round", "average_round") == (0, 0, None, None)
    assert anne["rating"] > of_player(owner, "Bruno")["rating"]
    assert set(of_club(owner)["records"].values()) == {None}


def test_a_correction_changes_the_winner_and_a_retry_changes_nothing(owner, entered):
    assert of_player(owner, "Bruno")["wins"] == 0
    corrected = ok(owner.patch(at(entered), {"totals": [325, 540, -15]}))
    assert result(corrected) == ("finished", "result", 1)
    assert pick(of_player(owner, "Bruno"), "wins", "total") == (1, 540)
    assert ok(owner.patch(at(entered), {"totals": [325, 540, -15]})) == corrected


@pytest.mark.parametrize(
    ("scores", "code"),
    [
        ([], "invalid"),
        ([1, 2], "invalid"),
        ([1, 2, 3, 4], "invalid"),
        ([1, 2, 10**6], "max_value"),
        ([1, 2, None], "null"),
    ],
)
def test_bad_totals_are_refused(owner, entered, scores, code):
    before = stored()
    refused(owner.post("matches/", {"players": ["New", "Newer", "Newest"], "totals": scores}), 400, code)
    refused(owner.patch(at(entered), {"totals": scores}), 400, code)
    assert stored() == before


def test_it_takes_no_rounds_seats_or_starting_scores(owner, entered):
    before = stored()
    for reply in (
        owner.post(at(entered, "rounds/"), typed(5, 5, 5)),
        owner.post(at(entered, "seats/"), {"player": "David"}),
        owner.post(at(entered, "reopen/")),
        owner.patch(at(entered, "seats/1/"), {"starting_score": 300}),
    ):
        assert "final totals" in refused(reply, 409, "match_finished")["detail"]
    assert stored() == before


def test_new_rules_and_finishing_leave_it_as_it_is(owner, entered):
    ok(owner.patch(at(entered), {"rules": {"target": 1000}}))
    after = ok(owner.post(at(entered, "finish/")))
    assert (result(after), totals(after)) == (result(entered), totals(entered))


def test_its_rematch_is_played_from_zero(owner, entered):
    rematch = ok(owner.post(at(entered, "rematch/")), 201)
    assert (result(rematch), totals(rematch)) == (("playing", None, None), [0, 0, 0])


def test_a_match_with_rounds_takes_no_totals(owner):
    refused(owner.patch(at(play(owner, start(owner, 2), 500, 0)), {"totals": [0, 500]}), 409, "not_a_result")


def test_a_retry_enters_it_once(owner):
    body = {"id": new_id(), "players": ["Anne", "Bruno"], "totals": [515, 340]}
    assert ok(owner.post("matches/", body), 201) == ok(owner.post("matches/", body))
    assert len(listed(owner)) == 1
