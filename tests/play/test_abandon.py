from tests.client import ok, refused
from tests.play.helpers import ONE_TURN, at, create, go_out, let_pass, sheet, start
from tests.scoring.helpers import result


def test_a_game_held_up_for_a_day_ends_with_no_result(owner, rival):
    game = go_out(owner, start(owner, rival, position=ONE_TURN))
    let_pass(game, hours=23)
    refused(owner.post(at(game, "abandon/")), 409, "not_held_up")
    let_pass(game, hours=1)
    refused(rival.post(at(game, "abandon/")), 409, "not_held_up")
    after = ok(owner.post(at(game, "abandon/")))
    assert result(after) == result(sheet(rival, game)) == ("finished", "early", None)
    assert ok(owner.post(at(game, "abandon/"))) == after


def test_a_game_that_has_not_started_is_left_by_resigning(owner):
    refused(owner.post(at(create(owner, humans=2), "abandon/")), 409, "game_not_playing")
