import pytest

from tests.client import ok, refused
from tests.play.browsing import browser
from tests.play.helpers import DRAW, act, at, discard, let_bots_play, start, story, time_out, view
from tests.scoring.helpers import result


@pytest.fixture
def paused(owner, rival):
    """At the owner's turn."""
    game = start(owner, rival, turn_seconds=60, position=None)
    time_out(game, 5)
    assert not view(owner, game)["paused"]
    time_out(game)
    return view(owner, game)


def test_a_game_that_everyone_left_pauses_and_says_so(owner, rival, paused):
    assert (paused["paused"], paused["deadline"], paused["status"], paused["turn"]) == (True, None, "playing", 0)
    time_out(paused, 2)
    assert view(owner, paused) == paused
    assert ok(rival.get("games/"))["results"][0]["paused"]
    assert ">Paused</b>" in browser(rival).get("/").text


def test_the_next_action_restarts_the_clock_but_a_refused_or_tried_one_does_not(owner, paused):
    ok(act(owner, paused, DRAW, dry_run=True), 204)
    refused(act(owner, paused, discard(paused["you"]["hand"][0])), 400, "wrong_phase")
    assert view(owner, paused) == paused
    drawn = ok(act(owner, paused, DRAW))
    assert not drawn["paused"]
    assert drawn["deadline"]


def test_someone_who_is_back_out_of_turn_restarts_it_too(owner, rival, paused):
    resumed = ok(rival.post(at(paused, "resume/")))
    assert (resumed["paused"], resumed["turn"], story(rival, paused)) == (False, 0, [(1, "resume")])
    assert ok(rival.post(at(paused, "resume/"))) == resumed
    time_out(paused, 5)
    assert not view(owner, paused)["paused"]
    time_out(paused)
    assert view(owner, paused)["paused"]


@pytest.mark.parametrize("seat", [0, 1])
def test_any_seat_may_abandon_it_at_once(owner, rival, paused, seat):
    after = ok([owner, rival][seat].post(at(paused, "abandon/")))
    assert (result(after), after["paused"]) == (("finished", "early", None), False)


def test_one_person_who_stays_keeps_it_going(owner, rival):
    game = start(owner, rival, turn_seconds=60, position=None)
    for _turn in range(4):
        ok(act(owner, game, DRAW))
        time_out(game, 2)
    assert not view(owner, game)["paused"]


def test_with_bots_it_pauses_on_the_persons_turn(owner):
    position = {"hands": ["7S 2C", "4S 9D", "KS 5H"], "discard_pile": "QH", "stock": "2D 6C JC 8H 3S 10H AD 4C JS 6D"}
    game = start(owner, bots=["easy"] * 2, turn_seconds=60, position=position)
    time_out(game, 3)
    after = view(owner, game)
    assert (after["paused"], after["turn"]) == (True, 0)
    assert story(owner, game).count((0, "timeout")) == 3


def test_it_pauses_when_the_only_one_present_resigns(owner, rival, outsider):
    game = start(owner, rival, outsider, turn_seconds=60, position=None)
    for _turn in range(3):
        ok(act(owner, game, DRAW))
        time_out(game, 3)
    ok(owner.post(at(game, "resign/")))
    let_bots_play()
    assert view(rival, game)["paused"]
    refused(owner.post(at(game, "resume/")), 403, "permission_denied")
