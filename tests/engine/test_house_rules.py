"""Taking a joker back and calling "Rummy!", on positions small enough to read."""

import pytest

from rami.engine import public_events, scores, steps
from rami.engine.writing import read_action, shown, texts
from tests.engine.tables import after, attempt, listed, move, position


def on_table(round_, meld=0):
    return [(shown(each.card), each.seat) for each in round_.melds[meld].cards]


def why(round_, text):
    refusal = attempt(round_, move(text))
    return refusal.code, refusal.facts.get("reason")


def swapping(hand, melds, **more):
    return after(position(f"{hand}|4D", melds=melds, joker_swap=True, decks=2, **more), "stock")


def test_the_card_scores_for_whoever_played_the_joker_and_everyone_knows_who_has_that():
    before = swapping("8H KS KD", "7H JK 9H")
    swapped = after(before, "swap 0 8H")
    assert on_table(swapped) == [("7H", 1), ("8H", 1), ("9H", 1)]
    assert (texts(swapped.hands[0]), texts(swapped.view().known[0])) == (["KS", "2D", "KD", "JK"], ["JK"])
    assert public_events(before, read_action(move("swap 0 8H")), swapped) == [
        {"type": "swap_joker", "meld": 0, "card": "8H", "joker": "JK=8H", "seat": 0}
    ]
    assert [each.score for each in scores(after(swapped, "meld KS KD JK=KH", "discard 2D"))] == [35, 20]


@pytest.mark.parametrize(("meld", "points"), [("JK=AH 2H 3H", 1 + 5), ("QH KH JK=AH", 20 + 20)])
def test_an_ace_takes_the_jokers_end(meld, points):
    round_ = after(swapping("AH", meld, high_ace=20, stock="2D"), "swap 0 AH", "discard 2D")
    assert scores(round_)[1].melded_points == points


@pytest.mark.parametrize(("card", "fourth"), [("7D", "7C"), ("7C", "7D")])
def test_a_sets_unnamed_joker_is_either_missing_suit(card, fourth):
    round_ = swapping("7D 7C 7H", "7H 7S JK", unnamed_jokers=True)
    assert [each["card"] for each in listed(round_) if each["type"] == "swap_joker"] == ["7D", "7C"]
    assert len(on_table(after(round_, f"swap 0 {card}", f"on 0 {fourth}"))) == 4


@pytest.mark.parametrize(
    ("melds", "text", "reason"),
    [
        ("7H 7S JK=7C", "swap 0 7D", "other"),
        ("7H 7S JK=7C", "swap 0 JK", "other"),
        ("7H 7S JK=7C", "swap 0 7C", "not_held"),
        ("7H 7S JK=7C", "swap 1 7D", "meld"),
        ("7H 7S JK=7D", "swap -1 7D", "meld"),
        ("7H 7S 7D", "swap 0 7D", "other"),
        ("7H JK JK", "swap 0 7D", "open"),
    ],
)
def test_a_swap_is_refused(melds, text, reason):
    assert why(swapping("7D JK", melds, unnamed_jokers=True), text) == ("invalid_swap", reason)


def test_a_swap_needs_its_rule_and_a_draw():
    assert why(after(position("8H|4D", melds="7H JK 9H"), "stock"), "swap 0 8H") == ("invalid_swap", "off")
    assert why(position("8H|4D", melds="7H JK 9H", joker_swap=True), "swap 0 8H") == ("wrong_phase", "draw")


def test_a_swap_is_no_reason_to_take_a_deep_discard():
    round_ = position("KS|4D", pile="8H 2C", melds="7H JK 9H", joker_swap=True)
    assert [each for each in listed(round_) if each.get("count") == 2] == []


def test_two_jokers_and_nothing_else_leave_a_discard_under_no_throw_back():
    round_ = position("8H|4D", pile="JK", melds="7H JK 9H", joker_swap=True, no_throw_back=True)
    assert move("discard JK") in listed(after(round_, "take 1", "swap 0 8H"))


def calling(pile="QC", discard="10H", **more):
    """Seat 0 of four has just discarded."""
    options = {"call_rummy": True, "melds": "7H 8H 9H"} | more
    return after(position(f"{discard} 3S|4D 5S|6H KD|JS", pile, **options), "stock", f"discard {discard}")


def test_the_caller_takes_the_turn_and_play_goes_on_from_their_left():
    before, call = calling(), move("2 calls 1 on 0 10H")
    called, ended = steps(before, 2, [read_action(call), read_action(move("discard KD"))])
    assert (called.turn, called.phase, on_table(called)[-1]) == (2, "play", ("10H", 2))
    assert (ended.turn, ended.phase) == (3, "draw")
    assert public_events(before, read_action(call), called) == [
        {"type": "call_rummy", "cards": ["10H"], "seat": 2},
        {"type": "lay_off", "meld": 0, "cards": ["10H"], "seat": 2},
    ]


def test_everyone_but_the_discarder_has_the_same_calls():
    round_ = calling("5C 2S 5D", "5H")
    expected = [[], *([move(f"{seat} calls 4 meld 5H 5D 5C")] for seat in (1, 2, 3))]
    assert [[each for each in listed(round_, seat) if each["type"] == "call_rummy"] for seat in range(4)] == expected
    assert texts(after(round_, "3 calls 4 meld 5H 5D 5C").known[3]) == ["2S"]


def test_a_card_that_nobody_called_can_be_called_after_a_later_discard_by_its_own_discarder():
    round_ = after(calling(), "stock", "discard 4D", "0 calls 2 on 0 10H")
    assert (round_.turn, texts(round_.discard_pile)) == (0, ["QC"])


@pytest.mark.parametrize(
    ("round_", "text", "reason"),
    [
        (calling(call_rummy=False), "2 calls 1 on 0 10H", "off"),
        (position("2S|3S|4S", "10H", melds="7H 8H 9H", call_rummy=True), "2 calls 1 on 0 10H", "no_discard"),
        (calling(), "0 calls 1 on 0 10H", "own_discard"),
        (after(calling(), "stock"), "2 calls 1 on 0 10H", "too_late"),
        (after(calling(), "3 calls 1 on 0 10H"), "2 calls 1 on 0 10H", "too_late"),
        (calling(), "2 calls 3 on 0 10H", "count"),
        (calling(), "2 calls 1", "no_play"),
        (calling(), "2 calls 2 on 0 10H", "no_play"),
        (calling(), "2 calls 2 on 0 QC", "no_play"),
        (calling(), "2 calls 1 on 1 10H", "no_play"),
        # Seat 2 holds the 6H and seat 3 does not, and they are told the same.
        (calling(discard="5H"), "2 calls 1 on 0 5H 6H", "no_play"),
        (calling(discard="5H"), "3 calls 1 on 0 5H 6H", "no_play"),
    ],
)
def test_a_call_is_refused(round_, text, reason):
    assert why(round_, text) == ("invalid_call", reason)


def test_a_called_joker_is_named_like_any_other():
    assert why(calling(discard="JK"), "2 calls 1 on 0 JK") == ("joker_unnamed", None)


@pytest.mark.parametrize("seat", [-1, 4])
def test_only_a_seat_can_call(seat):
    assert why(calling(), f"{seat} calls 1 on 0 10H") == ("not_your_turn", None)


def test_there_is_no_call_on_the_discard_that_ends_the_round():
    round_ = calling(stock="2D")
    assert (listed(round_, 2), why(round_, "2 calls 1 on 0 10H")) == ([], ("game_not_playing", None))
