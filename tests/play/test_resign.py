from django.utils import timezone

from scoring.models import Seat
from scoring.play.models import Game
from tests.client import ok, refused
from tests.play.helpers import (
    DRAW,
    ONE_TURN,
    THREE_HANDS,
    act,
    at,
    create,
    discard,
    go_out,
    join,
    let_bots_play,
    sheet,
    start,
    story,
    view,
)
from tests.scoring.helpers import listed, result, totals


def test_with_two_seats_the_other_wins_even_from_behind(owner, rival):
    game = go_out(owner, start(owner, rival, position=ONE_TURN))
    after = ok(owner.post(at(game, "resign/")))
    assert result(after) == result(sheet(rival, game)) == ("finished", "resigned", 1)
    assert after["you"] is None
    assert ok(owner.post(at(game, "resign/"))) == after
    refused(rival.post(at(game, "resign/")), 409, "game_not_playing")


def test_with_more_a_bot_finishes_the_turn_and_the_last_one_left_wins(owner, rival, outsider):
    game = start(owner, rival, outsider, position=THREE_HANDS)
    ok(act(owner, game, DRAW))
    after = ok(owner.post(at(game, "resign/")))
    assert (after["status"], after["you"], after["legal_actions"]) == ("playing", None, [])
    assert (after["seats"][0]["bot"], after["seats"][0]["name"]) == ("easy", "Owner")
    refused(act(owner, game, discard("KC")), 403, "permission_denied")
    let_bots_play()
    assert story(rival, after) == [(0, "meld"), (0, "discard")]
    assert result(ok(rival.post(at(game, "resign/")))) == ("finished", "resigned", 2)


def test_the_game_ends_when_the_last_person_resigns(owner, rival):
    game = start(owner, rival, bots=["easy"] * 3, position=None, rules={"target": 10_000})
    assert ok(rival.post(at(game, "resign/")))["status"] == "playing"
    after = ok(owner.post(at(game, "resign/")))
    let_bots_play()
    assert result(after) == result(sheet(rival, game)) == ("finished", "resigned", None)
    assert view(owner, game) == after


def test_the_leading_bot_then_wins(owner):
    game = go_out(owner, start(owner, bots=["easy"] * 2, position={**THREE_HANDS, "hands": [*ONE_TURN["hands"], "5S"]}))
    assert (totals(game), result(ok(owner.post(at(game, "resign/"))))) == ([26, -4, -5], ("finished", "resigned", 1))


def test_bots_left_to_themselves_by_an_older_release_stop(owner):
    game = start(owner, bots=["easy"] * 2, position=THREE_HANDS)
    Seat.objects.filter(number=0).update(resigned=True, bot="easy")
    Game.objects.update(due_at=timezone.now())
    let_bots_play()
    assert story(owner, game) == [(None, "game_end")]


def test_a_resigned_seat_cannot_win(owner, rival, outsider):
    position = {**THREE_HANDS, "hands": ["AS AH AD AC KS KH KD KC", "4S", "5S"], "melds": []}
    game = start(owner, rival, outsider, position=position, rules={"target": 100})
    ok(owner.post(at(game, "resign/")))
    let_bots_play()
    after = view(rival, game)
    assert totals(after)[0] >= 100
    assert result(after) == ("playing", None, None)


def test_before_the_start_the_seat_is_freed(owner, rival, outsider):
    game = create(owner, humans=3)
    ok(join(rival, game))
    assert ok(rival.post(at(game, "resign/")))["seats"][1]["free"]
    assert listed(rival) == []
    assert ok(join(outsider, game))["you"]["seat"] == 1


def test_a_game_that_everyone_left_is_gone(owner, rival):
    game = create(owner, humans=2)
    ok(owner.post(at(game, "resign/")))
    assert listed(owner) == ok(owner.get("games/"))["results"] == []
    refused(join(rival, game), 404, "not_found")
