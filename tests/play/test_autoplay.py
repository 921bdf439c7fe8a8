import os

import pytest

from rami.bots import BOTS
from scoring.play import bot_process
from scoring.play.models import Game
from scoring.play.services import autoplay
from tests.client import ok, refused
from tests.play import faulty_bots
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


@pytest.mark.parametrize(
    ("fault", "logged"),
    [
        ("crashes", "ValueError"),
        ("cheats", "card_not_held"),
        ("says_nothing", "no action"),
        ("dies", "EOFError"),
        ("hangs", "TimeoutError"),
    ],
)
def test_a_failing_bot_is_logged_and_its_turn_is_played_all_the_same(owner, monkeypatch, caplog, fault, logged):
    game = bots_turn(owner, {**POSITION, "hands": ["7S KC", "4S 9D 10H"]})
    monkeypatch.setitem(BOTS, "easy", getattr(faulty_bots, fault))
    monkeypatch.setattr(bot_process, "TIMEOUT", 0.2 if fault == "hangs" else 120)
    let_bots_play()
    assert story(owner, game) == [(1, "draw_stock"), (1, "discard")]
    assert game["id"] in caplog.text
    assert logged in caplog.text
    assert "10H" not in caplog.text


def test_bots_think_in_another_process_which_is_replaced_when_it_dies():
    [first] = autoplay.bot_process.ask(faulty_bots.tells_its_process, None, [])
    with pytest.raises(bot_process.NoAnswer):
        autoplay.bot_process.ask(faulty_bots.dies, None, [])
    [second] = autoplay.bot_process.ask(faulty_bots.tells_its_process, None, [])
    assert len({first, second, os.getpid()}) == 3


@pytest.mark.parametrize(
    ("level", "first_move"), [("easy", "draw_stock"), ("medium", "draw_discard"), ("hard", "draw_discard")]
)
def test_each_level_plays_as_itself(owner, level, first_move):
    position = {"hands": ["7S 4C", "QS QH 2D"], "discard_pile": "QD", "stock": "3C 9H 5D 8S 10C"}
    game = ok(act(owner, start(owner, bots=[level], position=position), DRAW))
    game = ok(act(owner, game, discard("3C")))
    let_bots_play()
    assert game["seats"][1]["name"] == f"{level.title()} bot"
    assert story(owner, game)[0] == (1, first_move)


def test_a_broken_game_holds_up_no_other_and_is_tried_again(owner, caplog):
    broken, sound = bots_turn(owner), bots_turn(owner)
    stored = Game.objects.filter(pk=broken["id"])
    state = stored.get().state
    stored.update(state={})
    let_bots_play()
    assert view(owner, sound)["turn"] == 0
    assert broken["id"] in caplog.text

    stored.update(state=state)
    let_pass(broken, seconds=autoplay.RETRY_AFTER.total_seconds())
    let_bots_play()
    assert view(owner, broken)["turn"] == 0


def test_a_turn_thought_out_for_an_older_version_is_dropped(owner, monkeypatch):
    game = bots_turn(owner)

    def overtaken(bot, seen, totals):
        ok(owner.post(at(game, "resign/")))
        return bot(seen, totals, None)

    monkeypatch.setattr(autoplay.bot_process, "ask", overtaken)
    let_bots_play()
    assert column(events(owner, game, game["last_event"]), "type") == ["resign", "game_end"]
