import pytest

from rami.bots import clock, easy
from rami.engine import legal_actions
from rami.engine.writing import write_action
from tests.engine.tables import ROUNDS, after, dealt_round, move, position


def choice(bot, round_):
    return write_action(bot.choose(round_.view(round_.turn)))


@pytest.mark.parametrize("number", range(ROUNDS))
def test_bots_choose_a_listed_action_wherever_they_take_over(number):
    _, moves = dealt_round(number)
    for _, round_ in moves[:-1:5]:
        view = round_.view(round_.turn)
        assert {easy.choose(view), clock.choose(view)} <= set(legal_actions(view))


def test_easy_takes_the_top_discard_to_play_it_and_never_digs():
    assert choice(easy, position("7S 7H 2C|4D", pile="KD 7D")) == move("take 1 meld 7S 7H 7D")
    assert choice(easy, position("7S 7H 2C|4D", pile="7D KD")) == move("stock")


def test_easy_melds_without_its_joker_and_throws_a_dear_loose_card():
    assert choice(easy, after(position("7S 7H 7D JK|4D"), "stock")) == move("meld 7S 7H 7D")
    assert choice(easy, after(position("KS KH 9D|4D"), "stock")) == move("discard 9D")


def test_the_clock_plays_no_card_unless_it_must():
    round_ = position("7S 7H 7D|4D", pile="7C", no_throw_back=True)
    assert choice(clock, round_) == move("stock")
    assert choice(clock, after(round_, "stock")) == move("discard 2D")
    assert choice(clock, after(round_, "take 1", "meld 7S 7H 7D")) == move("on 0 7C")


@pytest.mark.parametrize("bot", [easy, clock])
def test_bots_pass_at_an_empty_stock(bot):
    round_ = after(position("2S|4D", stock="KC", empty_stock="continue"), "stock", "discard KC")
    assert choice(bot, round_) == move("pass")
