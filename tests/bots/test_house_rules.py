"""`medium` and `hard` take jokers back, call, and give nobody a call. `hard` counts the rounds that are left."""

from random import Random

import pytest

from rami.bots import BOTS, hard, search
from rami.engine import callers, steps
from rami.engine.writing import write_action
from tests.bots.test_strong_bots import BOTH, RIVAL, plan, table
from tests.engine.tables import after, crowded_round, move


@pytest.fixture(autouse=True)
def no_clock(monkeypatch):
    monkeypatch.setattr(search, "MOST_SECONDS", float("inf"))


def off_turn(level, round_, seat):
    actions = BOTS[level](round_.view(seat), [0] * len(round_.hands), Random(0))
    return [write_action(each) | {"seat": seat} for each in actions]


@BOTH
def test_it_takes_a_joker_back(level):
    round_ = after(table("QD KS 4S", melds="JD JK KD", joker_swap=True), "stock")
    assert plan(level, round_) == [move("swap 0 QD")]


@BOTH
def test_it_takes_a_discard_that_frees_a_joker(level):
    for allowed, draw in ((True, "take 1"), (False, "stock")):
        assert plan(level, table("KS 4S 7C", pile="QD", melds="JD JK KD", joker_swap=allowed)) == [move(draw)]


@pytest.mark.parametrize(("level", "calls"), [("easy", False), ("medium", True), ("hard", True)])
def test_it_calls(level, calls):
    round_ = after(table("AD 3S", f"{RIVAL}|5S 9C 7D 6S", melds="JD QD KD", call_rummy=True), "stock", "discard AD")
    assert off_turn(level, round_, 2) == [move("2 calls 1 on 0 AD=high")] * calls
    assert off_turn(level, round_, 0) == []


@BOTH
def test_it_leaves_a_dear_call_alone_when_a_rival_is_about_to_go_out(level):
    pile, melds = "2D AS KH AH QD 10C JS", "3D 4D 5D|6H 7H 8H"
    round_ = after(table("9D 3S", "5H|4S 9C", pile=pile, melds=melds, call_rummy=True), "stock", "discard 9D")
    assert (callers(round_.view()), off_turn(level, round_, 2)) == ([1, 2], [])


@BOTH
def test_it_gives_nobody_a_call(level):
    """A 10 would make a run with the pile's queen and joker, which a bot overlooks where nobody can call."""

    def discards(allowed):
        round_ = after(table("10S 3H", rival="4D", pile="QS JK 8C", call_rummy=allowed), "stock")
        return {plan(level, round_, seed=seed)[-1]["card"] for seed in range(4)}

    assert "10S" in discards(False) - discards(True)


@pytest.mark.parametrize("number", range(12))
def test_rounds_end_with_both_rules(monkeypatch, number):
    monkeypatch.setattr(search, "PLAYOUTS", 1)
    monkeypatch.setattr(search, "DEALS_AT_A_TIME", 1)
    round_, rng = crowded_round(number), Random(number)
    round_ = round_._replace(rules=round_.rules.changed({"joker_swap": True, "call_rummy": True}))
    for _request in range(2_000):
        if round_.ended:
            break
        for seat in (*callers(round_.view())[1:], round_.turn):
            if actions := BOTS[("hard", "medium")[seat % 2]](round_.view(seat), [0] * len(round_.hands), rng):
                round_ = steps(round_, seat, actions)[-1]
                break
    assert round_.ended


def test_hard_does_not_go_out_behind_in_the_last_round():
    melds = "JH QH KH|10C JC QC|4H 5H 6H"
    round_ = after(table("3S 4S KD JK", rival="6D 9H", melds=melds, pile="2C", rounds=4), "stock")
    round_ = round_._replace(known=((), round_.hands[1]))

    def goes_out(number, totals):
        return bool(steps(round_, 0, hard.plan(round_.view(0, number), totals, Random(0)))[-1].ended)

    # Out now, it scores 24 and the rival 60.
    assert goes_out(1, (80, 45))
    assert goes_out(4, (82, 45))
    assert not goes_out(4, (80, 45))
    assert not goes_out(5, (80, 45))


def test_a_lead_is_worth_more_with_fewer_rounds_left_whatever_the_target():
    chances = [search.win_chance((700, 650), 0, 500, left) for left in (9, 3, 1, 0)]
    assert 0.5 < chances[0] < chances[1] < chances[2] < chances[3] == 1
    assert search.win_chance((700, 700), 0, 500, 0) == 0.5
