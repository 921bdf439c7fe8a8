"""A fixed number of rounds, taking a joker back and calling "Rummy!", over the API."""

from datetime import timedelta

import pytest

from rami.engine import record
from scoring.play.models import Game
from scoring.play.services import autoplay, clock, outages
from tests.client import ok, refused
from tests.play.helpers import (
    CALL,
    CALLABLE,
    DRAW,
    ONE_TURN,
    act,
    at,
    discard,
    events,
    go_out,
    guest,
    lay_off,
    let_bots_play,
    let_pass,
    meld,
    sheet,
    start,
    stored,
    story,
    take,
    time_out,
    view,
    watcher,
)

CALLS = {"call_rummy": True}
DEEP = {**CALLABLE, "hands": ["7S KC", "4S 9D", "10D JS"], "discard_pile": "5C QH"}
WAIT = clock.TIME_TO_CALL.total_seconds()


def verified(client, game):
    written = ok(client.get(at(game, "record/")))
    return written["format"], [each.scores for each in record.replay(written)]


def test_a_game_of_one_round_goes_to_its_leader(owner, rival):
    game = go_out(owner, start(owner, rival, position=ONE_TURN, rules={"rounds": 1}))
    assert (game["status"], game["ended"], game["winner"]) == ("finished", "rounds", 0)
    assert (sheet(owner, game)["winners"], events(owner, game)[-1]["ended"]) == ([0], "rounds")


def test_a_bot_is_told_which_round_it_is(owner, monkeypatch):
    game, asked = start(owner, bots=["easy"], position=ONE_TURN, rules={"rounds": 3}), []
    monkeypatch.setattr(autoplay.bot_process, "ask", lambda bot, seen, totals: asked.append(seen) or bot(seen, 0, 0))
    go_out(owner, game)
    let_bots_play()
    assert {(each.round_number, each.rules.rounds) for each in asked} == {(2, 3)}


def test_a_record_with_none_of_these_rules_is_as_earlier_releases_read_it(owner, rival):
    game = go_out(owner, start(owner, rival, position=ONE_TURN))
    written = ok(owner.get(at(game, "record/")))
    assert (written["format"], len(written["rules"])) == (1, 13)


def test_a_joker_is_taken_back_replayed_and_verified(owner, rival):
    position = {**ONE_TURN, "hands": ["3C KS KD", "4S 9D"], "melds": [{"seat": 1, "cards": "2C JK 4C"}]}
    game = start(owner, rival, position=position, rules={"joker_swap": True})
    swap = {"type": "swap_joker", "meld": 0, "card": "3C"}
    assert swap in ok(act(owner, game, DRAW))["legal_actions"]
    error = refused(act(owner, game, swap | {"card": "KS"}), 400, "invalid_swap")
    assert (error["detail"], error["attr"]) == ("No joker in that meld stands for KS.", "actions.0")
    ok(act(owner, game, swap | {"card": "3T"}, notation="fr"))
    assert view(rival, game)["seats"][0]["known"] == ["JK"]
    ok(act(owner, game, meld("KS KD JK=KH"), discard("2D")))
    assert verified(owner, game) == (2, [[35, 9 - 13]])
    step = ok(rival.get(at(game, "rounds/1/")))["steps"][2]
    assert (step["events"][0]["joker"], step["melded_points"]) == ("JK=3C", [0, 9])


@pytest.mark.parametrize(
    ("action", "code"), [(CALL, "invalid_call"), ({"type": "swap_joker", "meld": 0, "card": "7S"}, "invalid_swap")]
)
def test_both_are_refused_where_they_are_off(owner, rival, game, action, code):
    before = stored()
    for client in (owner, rival):
        refused(act(client, game, action), 400, code)
    assert stored() == before


def after_a_discard(first, *others, card="5C", **fields):
    """Of three seats, the first has thrown this card. The 5C fits the run on the table."""
    game = start(first, *others, **{"position": {**CALLABLE, "hands": CALLABLE["hands"][:3]}, "rules": CALLS} | fields)
    ok(act(first, game, DRAW))
    return ok(act(first, game, discard(card)))


def test_a_call_off_turn(owner, rival):
    caller = guest("Caller")
    game = after_a_discard(owner, rival, caller, turn_seconds=600)
    assert (game["legal_actions"], view(watcher(owner, game), game)["legal_actions"]) == ([], [])
    assert view(caller, game)["legal_actions"] == [CALL] == view(rival, game)["legal_actions"][-1:]
    refused(act(owner, game, CALL), 400, "invalid_call")
    refused(act(caller, game, take(1, CALL["play"])), 409, "not_your_turn")
    ok(act(caller, game, CALL, dry_run=True), 204)
    let_pass(game, seconds=500)
    left = view(caller, game)["deadline"]
    for _twice in range(2):
        called = ok(act(caller, game, CALL, version=game["version"]))
        assert (called["turn"], called["phase"], called["version"]) == (2, "play", game["version"] + 1)
    assert called["deadline"] > left
    refused(act(rival, game, DRAW), 409, "not_your_turn")
    ok(act(caller, game, lay_off(0, "6C")))
    assert story(owner, game)[:4] == [(2, "call_rummy"), (2, "lay_off"), (2, "lay_off"), (2, "round_end")]
    assert verified(owner, game) == (2, [[-2 - 7 - 10, 9 - 13, 11]])
    assert [step["turn"] for step in ok(owner.get(at(game, "rounds/1/")))["steps"]] == [0, 0, 1, 2, 2]


def test_a_call_stands_until_someone_draws(owner, rival):
    caller = guest("Caller")
    game = after_a_discard(owner, rival, caller)
    let_pass(game, days=3)
    let_bots_play()
    assert view(caller, game)["legal_actions"] == [CALL]
    ok(act(rival, game, DRAW))
    assert "already drawn" in refused(act(caller, game, CALL), 400, "invalid_call")["detail"]


def test_a_bot_calls_on_a_persons_turn_but_only_after_a_wait(owner, rival):
    game = after_a_discard(owner, rival, bots=["medium"])
    assert autoplay.play_due_turns() == 0
    let_pass(game, seconds=WAIT)
    assert autoplay.play_due_turns() == 1
    assert story(owner, game)[:2] == [(2, "call_rummy"), (2, "lay_off")]


@pytest.mark.parametrize("seconds", [None, 600])
def test_a_bot_that_does_not_call_leaves_the_turn_and_its_clock_alone(owner, rival, seconds):
    game = after_a_discard(owner, rival, bots=["easy"], turn_seconds=seconds)
    let_pass(game, seconds=WAIT)
    assert (autoplay.play_due_turns(), autoplay.play_due_turns()) == (1, 0)
    now = view(rival, game)
    assert (now["version"], now["paused"], now["legal_actions"][-1]) == (game["version"], False, CALL)
    time_out(game)
    assert story(owner, game)[:1] == ([(1, "timeout")] if seconds else [])


def test_a_person_who_draws_first_is_not_timed_out_when_the_bots_wait_is_over(owner, rival):
    game = after_a_discard(owner, rival, bots=["medium"], turn_seconds=600)
    ok(act(rival, game, DRAW))
    let_pass(game, seconds=WAIT)
    let_bots_play()
    assert story(owner, game) == [(1, "draw_stock")]


def test_after_an_outage_a_bot_still_calls_but_not_at_once(owner, rival):
    game = after_a_discard(owner, rival, bots=["medium"], turn_seconds=600)
    let_pass(game, seconds=60)
    outages.keep_time(interrupted=True)
    assert autoplay.play_due_turns() == 0
    let_pass(game, seconds=outages.SECONDS_TO_RECONNECT + WAIT)
    let_bots_play()
    assert story(owner, game)[0] == (2, "call_rummy")


def test_a_clock_shorter_than_the_wait_runs_out_before_any_bot_calls(owner, rival):
    game = after_a_discard(owner, rival, bots=["medium"], turn_seconds=2)
    let_pass(game, seconds=2)
    autoplay.play_due_turns()
    assert story(owner, game)[0] == (1, "timeout")


def test_bots_wait_only_while_a_person_could_call(owner):
    """Nobody but a bot can call the person's own discard. The person can, once a bot has left it there."""
    game = after_a_discard(owner, bots=["easy", "easy"], card="KC", position=DEEP)
    assert autoplay.play_due_turns() == 1
    assert (autoplay.play_due_turns(), view(owner, game)["turn"]) == (0, 2)
    row = Game.objects.get(pk=game["id"])
    assert row.due_at - row.turn_began_at == timedelta(seconds=WAIT)
    [call] = view(owner, game)["legal_actions"]
    assert ok(act(owner, game, call))["turn"] == 0
    assert Game.objects.get(pk=game["id"]).due_at is None


def test_no_bot_waits_when_there_is_nothing_to_call(owner):
    game = after_a_discard(owner, bots=["easy", "easy"], card="KC", position={**DEEP, "discard_pile": "QH"})
    let_bots_play()
    assert view(owner, game)["turn"] == 0
