"""Time that a player could not use is not taken from them."""

from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from scoring.play import turn_scheduler
from scoring.play.models import Game, Heartbeat
from scoring.play.services import autoplay, outages
from tests.client import ok, refused
from tests.play.helpers import DRAW, ONE_TURN, act, discard, go_out, let_bots_play, let_pass, start, story, take, view

FIVE_BOTS = {
    "hands": ["7S KC", "2S 9D", "3S 10D", "4S JD", "5S QD", "6S KD"],
    "discard_pile": "8H",
    "stock": "2C 3C 4C 5C 6C 7C 8C",
}


def allowed(game):
    row = Game.objects.get(pk=game["id"])
    return (row.deadline - row.turn_began_at).total_seconds()


def go_down(game, **time):
    """As if this much time had gone by with no server at work."""
    let_pass(game, **time)
    Heartbeat.objects.update(at=Heartbeat.objects.get().at - timedelta(**time))


@pytest.fixture
def scheduler(monkeypatch):
    # It would close the connection that holds the test's transaction.
    monkeypatch.setattr(turn_scheduler, "close_old_connections", lambda: None)
    monkeypatch.setattr(turn_scheduler, "BETWEEN_CHECKS", 0)
    return turn_scheduler.Scheduler()


@pytest.fixture
def timed(owner, rival, scheduler):
    game = start(owner, rival, turn_seconds=30)
    scheduler.work()
    return view(owner, game)


@pytest.mark.parametrize(("turn_seconds", "seconds"), [(30, 40), (1, 3)])
def test_watching_the_bots_is_not_on_the_clock(owner, turn_seconds, seconds):
    game = start(owner, bots=["easy"] * 5, position=FIVE_BOTS, turn_seconds=turn_seconds)
    assert allowed(game) == turn_seconds
    game = ok(act(owner, game, take(), discard("KC")))
    for _bot in range(5):
        autoplay.play_due_turns()
    assert (len(story(owner, game)), allowed(game)) == (10, seconds)


def test_everyone_gets_time_to_read_a_result_once(owner, rival):
    game = go_out(owner, start(owner, rival, position=ONE_TURN, turn_seconds=30))
    seconds = []
    for client in (rival, owner, rival):
        seconds.append(allowed(game))
        ok(act(client, game, discard(ok(act(client, game, DRAW))["you"]["hand"][0])))
    assert seconds == [50, 50, 30]


@pytest.mark.parametrize("restarted", [False, True])
def test_an_outage_forfeits_no_turn_and_is_made_up_once(owner, timed, scheduler, restarted):
    go_down(timed, minutes=10)
    (turn_scheduler.Scheduler() if restarted else scheduler).work()
    after = view(owner, timed)
    assert (story(owner, timed), after["version"]) == ([], timed["version"] + 1)
    assert allowed(timed) >= 630
    assert Game.objects.get().deadline <= timezone.now() + timedelta(seconds=31)
    scheduler.work()
    assert view(owner, timed) == after


def test_a_short_failure_of_the_database_is_made_up_too(owner, timed, scheduler, monkeypatch):
    def fail():
        raise OperationalError

    with monkeypatch.context() as patch:
        patch.setattr(autoplay, "play_due_turns", fail)
        scheduler.work()
    let_pass(timed, seconds=25)
    go_down(timed, seconds=6)
    scheduler.work()
    assert story(owner, timed) == []
    assert allowed(timed) >= 31 + outages.SECONDS_TO_RECONNECT


def test_a_turn_still_runs_out_while_the_server_works(owner, timed, scheduler):
    let_pass(timed, seconds=30)
    scheduler.work()
    assert story(owner, timed)[0] == (0, "timeout")


def test_a_game_from_before_any_heartbeat_gets_its_turn_back(owner, rival, scheduler):
    game = start(owner, rival, turn_seconds=30)
    let_pass(game, days=2)
    scheduler.work()
    let_bots_play()
    assert story(owner, game) == []


def test_the_move_that_waited_for_the_server_is_played_once(owner, timed, scheduler):
    go_down(timed, minutes=10)
    scheduler.work()
    drawn = ok(act(owner, timed, DRAW, version=timed["version"]))
    assert ok(act(owner, timed, DRAW, version=timed["version"])) == drawn
    refused(act(owner, timed, discard("KC"), version=timed["version"] + 1), 409, "stale_version")
    assert story(owner, timed) == [(0, "draw_stock")]
