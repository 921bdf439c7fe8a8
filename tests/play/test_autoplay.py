from rami.bots import BOTS
from rami.web.logs import Discreet
from scoring.play.services import autoplay
from tests.client import ok, refused
from tests.play.helpers import (
    DRAW,
    POSITION,
    act,
    at,
    discard,
    events,
    let_bots_play,
    let_pass,
    start,
    story,
    take,
    view,
)
from tests.scoring.helpers import column


def test_the_server_plays_a_turn_whose_time_ran_out(owner, rival):
    game = start(owner, rival, turn_seconds=600)
    assert autoplay.play_due_turns() == 0
    let_pass(game, seconds=600)
    assert autoplay.play_due_turns() == 1
    assert story(rival, game) == [(0, "timeout"), (0, "draw_stock"), (0, "discard")]
    assert autoplay.play_due_turns() == 0
    refused(act(owner, game, DRAW, version=game["version"]), 409, "stale_version")


def test_drawing_buys_no_time_and_only_the_rest_of_the_turn_is_played(owner, rival):
    game = start(owner, rival, turn_seconds=600)
    drawn = ok(act(owner, game, DRAW))
    assert drawn["deadline"] == game["deadline"] is not None
    let_pass(game, seconds=600)
    let_bots_play()
    assert story(rival, drawn) == [(0, "timeout"), (0, "discard")]


def test_without_a_clock_nobody_is_hurried(game):
    let_pass(game, days=30)
    assert autoplay.play_due_turns() == 0


def bots_turn(owner, position=POSITION):
    game = start(owner, bots=["easy"], position=position)
    return ok(act(owner, game, take(), discard("KC")))


def test_a_failing_bot_holds_up_no_other_game_and_is_tried_again(owner, monkeypatch, caplog):
    caplog.handler.setFormatter(Discreet())
    broken, sound = bots_turn(owner, {**POSITION, "hands": ["7S KC", "4S 9D 10H"]}), bots_turn(owner)
    easy = BOTS["easy"]

    def fragile(seen):
        if "10H" in map(str, seen.hand):
            raise ValueError(f"Cannot think about {seen.hand}")
        return easy(seen)

    monkeypatch.setitem(BOTS, "easy", fragile)
    let_bots_play()
    assert (view(owner, broken), view(owner, sound)["turn"]) == (broken, 0)
    assert broken["id"] in caplog.text
    assert "10H" not in caplog.text

    monkeypatch.setitem(BOTS, "easy", easy)
    let_pass(broken, seconds=autoplay.RETRY_AFTER.total_seconds())
    let_bots_play()
    assert view(owner, broken)["turn"] == 0


def test_a_turn_thought_out_for_an_older_version_is_dropped(owner, monkeypatch):
    game = bots_turn(owner)
    easy = BOTS["easy"]

    def overtaken(seen):
        ok(owner.post(at(game, "resign/")))
        return easy(seen)

    monkeypatch.setitem(BOTS, "easy", overtaken)
    let_bots_play()
    assert column(events(owner, game, game["last_event"]), "type") == ["resign", "game_end"]
