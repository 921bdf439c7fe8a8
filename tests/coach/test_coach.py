"""Hints and reviews under every rule: legal, blind to hidden cards, and silent unless something is clearly better."""

from random import Random

import pytest

from rami import coach
from rami.bots import search
from rami.coach import Decision, hints, verdicts
from rami.engine import DrawStock, steps
from rami.engine.writing import read_action, write_action
from scoring.play.reason_messages import worded
from tests.bots.test_strong_bots import table
from tests.engine import random_play
from tests.engine.tables import ROUNDS, after, crowded_round, dealt_round, move, position, refereed
from tests.engine.test_properties import rearranged


def judged(round_, *played, totals=(0, 0)):
    decision = Decision(1, round_.view(0), [read_action(move(each)) for each in played])
    [verdict] = coach.review([decision], totals)
    return verdict


@pytest.mark.parametrize("number", range(ROUNDS))
def test_a_hint_can_be_played_and_worded_and_rests_on_no_hidden_card(monkeypatch, number):
    monkeypatch.setattr(search, "PLAYOUTS", 1)
    rng = Random(number)
    for round_ in (crowded_round(number), *(state for _, state in rng.sample(dealt_round(number)[1][:-1], 3))):
        seat, totals = round_.turn, [0] * len(round_.hands)
        hint = coach.hint(round_.view(seat), totals)
        assert steps(round_, seat, hint.actions)
        assert worded(*hint.reason)["detail"].endswith(".")
        assert coach.hint(rearranged(round_, seat, rng).view(seat), totals) == hint


def test_a_slow_machine_gives_the_same_hint(monkeypatch):
    views = [state.view(state.turn) for _, state in dealt_round(0)[1][:12]]
    usual = [coach.hint(view, [0] * len(view.hand_sizes)) for view in views]
    monkeypatch.setattr(search, "MOST_SECONDS", -1)
    assert [coach.hint(view, [0] * len(view.hand_sizes)) for view in views] == usual


@pytest.mark.parametrize("number", range(ROUNDS))
def test_any_way_of_playing_can_be_reviewed(monkeypatch, number):
    """With almost no playouts, and a remark on every gap, so that many are made and worded."""
    for name, value in {"TO_CHOOSE": (2,), "TO_CONFIRM": (2,), "CLEAR": 0, "SMALLEST_COST": 1}.items():
        monkeypatch.setattr(verdicts, name, value)
    monkeypatch.setattr(search, "PLAYOUTS", 1)
    start, moves = dealt_round(number)
    states = [start, *(state for _, state in moves)]
    actions = [(random_play.actor(states[n], each, state), each, True) for n, (each, state) in enumerate(moves)]
    seat = start.turn
    decisions = coach.decisions_in(start, 1, seat, actions)[-6:]
    for decision, verdict in zip(decisions, coach.review(decisions, [0] * len(start.hands)), strict=True):
        before = states[decision.step - 1]
        assert decision.view == before.view(seat)
        assert steps(before, seat, decision.played)[-1] == states[decision.step - 1 + len(decision.played)]
        assert worded(*verdict.reason)["detail"].endswith(".")
        assert (verdict.cost > 0) == bool(verdict.better and steps(before, seat, verdict.better))


def test_the_other_hand_and_the_stock_change_no_review():
    def reviewed(rival):
        start = table("JK KS KH 7C 3S", rival, pile="KD 4H")
        played = [(0, read_action(move(each)), True) for each in ("stock", "discard JK")]
        return coach.review(coach.decisions_in(start, 1, 0, played), (0, 0))

    first = reviewed("AS AH AD 9S")
    assert [each.reason.code for each in first] == ["missed_dig", "threw_joker"]
    assert reviewed("2H 5D 8C QS") == first


def test_a_meld_kept_at_the_last_turn_costs_twice_its_points():
    round_ = after(table("KS KH KD 7C 3S"), "stock")._replace(stock=())
    verdict = judged(round_, "discard 7C")
    assert ([write_action(each)["type"] for each in verdict.better], verdict.cost) == (["meld", "discard"], 60)


def test_nothing_is_said_of_a_toss_up():
    round_ = after(table("KS KH 6D 7C"), "stock")
    assert [judged(round_, f"discard {card}") for card in ("6D", "2S")] == [verdicts.NO_REMARK] * 2


def test_points_given_up_to_stay_in_the_match_are_no_blunder():
    """Going out leaves the rival 45 points, and the match."""
    round_ = after(table("3S 4S KD JK", "AD AH", melds="JH QH KH|10C JC QC|4H 5H 6H", pile="2C"), "stock")
    round_ = round_._replace(known=((), round_.hands[1]))
    played = ("meld 2S 3S 4S", "discard KD")
    assert judged(round_, *played).reason.code == "missed_going_out"
    assert judged(round_, *played, totals=(470, 456)).reason.code != "missed_going_out"


def test_what_the_server_played_is_no_decision():
    played = [(0, "stock", True), (0, "discard 2S", False), (1, "stock", True)]
    found = coach.decisions_in(
        table("KS KH"), 1, 0, [(seat, read_action(move(text)), own) for seat, text, own in played]
    )
    assert [each.step for each in found] == [1]


def test_an_ace_laid_off_at_the_wrong_end_costs_14():
    melds = "2S 3S 4S|JS QS KS"
    round_ = after(position("AS 7C|4D 9D", "QC", "2D", melds), "stock")
    assert judged(round_, "on 0 AS", "discard 7C").cost == 14


def test_the_turns_before_play_goes_on_past_the_stock_are_said_not_to_be_judged():
    round_ = after(position("KS KH KD JK|4D", "QC", "2D", empty_stock="continue"), "stock")
    assert judged(round_, "discard JK") == verdicts.NOT_JUDGED


def test_a_round_without_end_costs_no_more_playouts_than_a_long_one(monkeypatch):
    efforts, view = [], table("KS").view(0)
    monkeypatch.setattr(verdicts, "judge", lambda _decision, _totals, effort: efforts.append(effort))
    found = coach.review([Decision(step, view, []) for step in range(1_000)], (0, 0))
    assert found == [verdicts.NOT_JUDGED] * (1_000 - len(efforts)) + [None] * len(efforts)
    assert sum(efforts) * (view.stock_size + 2) == pytest.approx(verdicts.MOST_WORK)


@pytest.mark.parametrize("number", range(2 * ROUNDS))
def test_the_referee_agrees_with_the_reasons_for_drawing_from_the_stock(number):
    round_ = crowded_round(number)
    reason, referee = hints.explain(round_.view(0), [DrawStock()]), refereed(round_)
    assert (reason.code == "draw") == (not referee.playable_depths())
    if reason.code == "draw_to_keep_joker":
        referee.hands[0] = [card for card in referee.hand if card != "JK"]
        assert not referee.playable_depths()
