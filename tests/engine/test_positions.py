"""The tricky rules, one position each."""

import pytest

from rami.engine import public_events, scores, step, steps
from rami.engine.writing import read_action, read_round, texts, write_round
from rami.rules import Refusal
from tests.engine.tables import after, attempt, listed, move, position

TWO_TO_QUEEN = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH"


def code(round_, text):
    return getattr(attempt(round_, move(text)), "code", None)


def melded(round_):
    return [each.melded_points for each in scores(round_)]


def test_an_ace_on_two_to_king_must_choose_its_end():
    round_ = after(position("AH JK|4S", melds=f"{TWO_TO_QUEEN} KH"), "stock")
    assert code(round_, "on 0 AH") == code(round_, "on 0 JK=AH") == "ace_ambiguous"
    assert code(round_, "on 0 JK") == "joker_unnamed"
    assert melded(after(round_, "on 0 AH=low"))[0] == 1
    assert melded(after(round_, "on 0 AH=high"))[0] == 15
    assert code(after(round_, "on 0 AH=low"), "on 0 JK=AH=high") == "invalid_lay_off"


def test_a_joker_named_as_an_ace_lacks_a_mark_not_a_name():
    round_ = after(position("JK JK|4S", melds=TWO_TO_QUEEN), "stock")
    assert code(round_, "on 0 JK=AH JK") == "ace_ambiguous"
    assert code(round_, "on 0 JK=AH=low JK") is None


@pytest.mark.parametrize(("card", "kind", "points"), [("4H", "run", 31), ("JH", "run", 45), ("AS", "set", 45)])
def test_the_first_lay_off_settles_an_open_meld_and_its_ace(card, kind, points):
    round_ = after(position("4H JH AS|4S", melds="AH JK JK", unnamed_jokers=True), "stock")
    assert (round_.melds[0].kind, melded(round_)[1]) == ("open", 45)
    assert read_round(write_round(round_), round_.rules) == round_
    settled = after(round_, f"on 0 {card}")
    assert (settled.melds[0].kind, melded(settled)[1]) == (kind, points)
    assert {code(settled, f"on 0 {other}") for other in {"4H", "JH", "AS"} - {card}} == {"invalid_lay_off"}


def test_unnamed_jokers_spare_only_some_names():
    hands = "7H 7S 8H 7D JK|4S"
    round_ = after(position(hands, unnamed_jokers=True), "stock")
    assert code(round_, "meld 7H 8H JK") == "joker_unnamed"
    assert code(after(round_, "meld 7H 7S JK"), "on 0 7D") is None
    assert code(after(round_, "meld 7H 7S JK=7D"), "on 0 7D") == "invalid_lay_off"
    assert code(after(position(hands), "stock"), "meld 7H 7S JK") == "joker_unnamed"


def test_a_locked_card_stays_unless_its_twin_was_held():
    round_ = after(position("7S 7H 7D|4S", pile="KC", no_throw_back=True), "take 1")
    assert code(round_, "discard KC") == "no_throw_back"
    assert code(round_, "meld 7S 7H 7D") == "turn_cannot_end"
    assert [str(round_.view(seat).locked) for seat in (0, 1, None)] == ["KC", "None", "None"]
    twin = after(position("KC 7H|4S", pile="KC", no_throw_back=True, decks=2), "take 1")
    assert code(twin, "discard KC") is None


def test_a_lone_locked_card_must_be_laid_off():
    round_ = after(position("7S 7H 7D|4S", pile="7C", no_throw_back=True), "take 1", "meld 7S 7H 7D")
    assert listed(round_) == [move("on 0 7C")]
    assert after(round_, "on 0 7C").ended == "went_out"


def test_the_round_ends_instead_of_a_fourth_reshuffle():
    round_ = position("2S|4D", pile="8H", stock="KC", empty_stock="reshuffle")
    history = []
    for _ in range(4):
        round_ = after(round_, "stock", f"discard {round_.stock[0]}")
        history.append((texts(round_.stock), round_.ended))
    assert history == [(["8H"], None), (["KC"], None), (["8H"], None), ([], "stock_empty")]


def test_stalling_bars_the_top_discard_until_someone_draws():
    round_ = after(position("2S|4D"), *["take 1", "discard QC"] * 5)
    assert code(round_, "take 1") is None
    round_ = after(round_, "take 1", "discard QC")
    assert attempt(round_, move("take 1")).facts == {"reason": "stalling", "card": "QC"}
    assert code(after(round_, "stock", "discard 2D"), "take 1") is None


def test_a_deep_draw_is_public_and_scores_for_its_player():
    before = position("9S 2C|4D", pile="10S KD", melds="6S 7S 8S")
    action = read_action(move("take 2 on 0 10S 9S"))
    round_ = step(before, 0, action)
    assert public_events(before, action, round_) == [
        {"type": "draw_discard", "cards": ["10S", "KD"], "seat": 0},
        {"type": "lay_off", "meld": 0, "cards": ["9S", "10S"], "seat": 0},
    ]
    assert texts(round_.view().known[0]) == ["KD"]
    assert melded(round_) == [19, 21]


@pytest.mark.parametrize("moves", [("stock", "discard 2D"), ("stock", "discard KH"), ("take 1", "discard QC", "stock")])
def test_nothing_follows_a_reveal(moves):
    with pytest.raises(Refusal, match="action_after_reveal") as caught:
        steps(position("2S|4D"), 0, [read_action(move(text)) for text in moves])
    assert caught.value.facts == {"action": len(moves) - 1}


def test_nobody_acts_off_turn_or_after_the_end():
    round_, draw = position("2S|4D", stock="KC"), read_action(move("stock"))
    with pytest.raises(Refusal, match="not_your_turn"):
        step(round_, 1, draw)
    assert code(after(round_, "stock", "discard KC"), "stock") == "game_not_playing"


@pytest.mark.parametrize(
    ("data", "field"),
    [
        (None, "actions"),
        ({"type": ["meld"]}, "type"),
        ({"type": "meld", "cards": [7]}, "cards"),
        ({"type": "lay_off", "meld": 0, "cards": [None]}, "cards"),
        ({"type": "lay_off", "meld": True, "cards": ["7H"]}, "meld"),
        ({"type": "draw_discard"}, "count"),
        ({"type": "draw_discard", "count": True}, "count"),
        ({"type": "draw_discard", "count": 1, "play": []}, "play"),
        ({"type": "draw_discard", "count": 1, "play": {"type": "pass"}}, "type"),
    ],
)
def test_an_action_of_another_shape_is_a_value_error_that_names_the_field(data, field):
    with pytest.raises(ValueError, match=f"^{field}$"):
        read_action(data)
