"""`medium` and `hard`: legal under every option, blind to hidden cards, and right where one move clearly is."""

from collections import Counter
from random import Random

import pytest

from rami.bots import BOTS, hard, masks, search
from rami.bots.guessing import Guesser
from rami.bots.sketch import Sketch
from rami.engine import steps
from rami.engine.deck import NATURALS
from rami.engine.writing import write_action
from tests.engine.tables import OPTIONS, ROUNDS, after, crowded_round, dealt_round, move, position

BOTH = pytest.mark.parametrize("level", ["medium", "hard"])
RIVAL = "2H 5H 8H 3C 6C 10C 4D 8D"


@pytest.fixture(autouse=True)
def no_clock(monkeypatch):
    monkeypatch.setattr(search, "MOST_SECONDS", float("inf"))


def table(hand, rival=RIVAL, **more):
    """With a long stock, of which the 2 of spades comes first."""
    used = {"2S", *" ".join([hand, rival, more.get("pile", "QC"), more.get("melds", "")]).replace("|", " ").split()}
    return position(
        f"{hand}|{rival}", stock=" ".join(["2S", *(s for c in NATURALS if (s := str(c)) not in used)]), **more
    )


def plan(level, round_, totals=(0, 0), seed=0):
    return [write_action(each) for each in BOTS[level](round_.view(round_.turn), totals, Random(seed))]


@pytest.mark.parametrize("number", range(ROUNDS))
def test_they_finish_rounds_under_every_option_wherever_they_take_over(monkeypatch, number):
    monkeypatch.setattr(search, "PLAYOUTS", 1)
    monkeypatch.setattr(search, "DEALS_AT_A_TIME", 1)
    _start, moves = dealt_round(number)
    for round_ in (moves[len(moves) // 2][1], crowded_round(number)):
        players, rng = len(round_.hands), Random(number)
        for _request in range(2_000):
            if round_.ended:
                break
            bot = BOTS["hard" if (number // len(OPTIONS) + round_.turn) % 2 else "medium"]
            round_ = steps(round_, round_.turn, bot(round_.view(round_.turn), [0] * players, rng))[-1]
        assert round_.ended


@BOTH
def test_it_digs_for_two_good_melds(level):
    [draw] = plan(level, table("AS AH KD KH 3S 7C", pile="9S AD KS 5D"))
    assert (draw["type"], draw["count"]) == ("draw_discard", 3)


@BOTH
def test_it_leaves_a_dear_pile_alone_when_the_rival_is_about_to_go_out(level):
    round_ = table("3S 3H 7C", rival="5H", pile="3D AS KH AH QD 10C JS 9D", melds="6H 7H 8H|4C 4D 4S")
    assert plan(level, round_) == [move("stock")]


# A position for each, since they draw the line in different places.
@pytest.mark.parametrize(("level", "hand", "deepest"), [("medium", "9S 9H 7C", "9D"), ("hard", "10S 10H KD", "10D")])
def test_the_rivals_hand_decides_a_close_dig(level, hand, deepest):
    def draw(rival):
        return plan(level, table(hand, rival, pile=f"{deepest} AS KH AH QD JS", melds="2H 3H 4H|4C 4D 4S"))[0]

    assert draw("6H") == move("stock")
    assert draw("6H 2C 5D 6C 8D 8S 3C 7S KC JC").get("count") == 6


@BOTH
def test_it_takes_a_discarded_joker(level):
    assert plan(level, table("3S 7C KD", pile="JK"))[0]["type"] == "draw_discard"


def throws_its_ace(level, round_):
    """Its answers over a few seeds, since `hard` may keep a card by chance."""
    return {plan(level, round_, [0] * len(round_.hands), seed) == [move("discard AD")] for seed in range(4)}


@BOTH
def test_it_does_not_feed_what_it_saw_taken(level):
    # The third player is about to go out, so the ace is the card to shed.
    round_ = after(table("AD 2H", rival="AS AH|4D"), "stock")
    assert throws_its_ace(level, round_) == {True}
    assert throws_its_ace(level, round_._replace(known=((), round_.hands[1], ()))) == {False}


@BOTH
def test_it_does_not_complete_a_meld_in_the_pile(level):
    assert throws_its_ace(level, after(table("AD 2H", rival="4D", pile="8C 8H"), "stock")) == {True}
    assert throws_its_ace(level, after(table("AD 2H", rival="4D", pile="AS AH"), "stock")) == {False}


def test_medium_sheds_points_only_when_the_rival_is_nearly_out():
    assert plan("medium", after(table("AD 7C 9H"), "stock")) == [move("discard 2S")]
    assert plan("medium", after(table("AD 7C 9H", rival="4D"), "stock")) == [move("discard AD")]


def test_medium_saves_its_joker_until_it_could_be_caught():
    assert len(plan("medium", after(table("JK KS KH 7C 9H"), "stock"))) == 1
    assert plan("medium", after(table("JK KS KH 7C 9H", rival="4D"), "stock"))[0]["type"] == "meld"


@BOTH
def test_it_spends_its_joker_to_win_the_match(level):
    round_ = after(table("JK KS KH"), "stock")
    actions = BOTS[level](round_.view(0), (480, 470), Random(0))
    assert steps(round_, 0, actions)[-1].hands[0] == ()


def test_hard_does_not_go_out_into_a_lost_match():
    round_ = after(table("3S 4S KD JK", rival="6D 9H", melds="JH QH KH|10C JC QC|4H 5H 6H", pile="2C"), "stock")
    round_ = round_._replace(known=((), round_.hands[1]))

    def goes_out(totals):
        return bool(steps(round_, 0, hard.plan(round_.view(0), totals, Random(0)))[-1].ended)

    # Out now, it scores 24 and the rival 60. One more lay-off would turn 504 to 505 round.
    assert goes_out((495, 300))
    assert not goes_out((480, 445))


def test_hard_settles_a_toss_up_by_its_seed_alone():
    round_ = after(table("KD 9S", rival="4D 6C"), "stock")
    first, second = ([plan("hard", round_, seed=seed)[-1]["card"] for seed in range(12)] for _run in range(2))
    assert first == second
    assert len(set(first)) > 1


@pytest.mark.parametrize("number", range(ROUNDS // 4))
def test_a_guessed_deal_agrees_with_all_that_was_seen(number):
    _start, moves = dealt_round(number)
    round_ = moves[len(moves) // 2][1]
    view = round_.view(round_.turn)
    guess = Guesser(view, Random(number)).guess()
    guessed = [masks.card_of(card) for cards in (*guess.hands, guess.stock) for card in cards]
    shown = [card for seat, known in enumerate(view.known) if seat != view.turn for card in known]
    hidden = [*round_.stock, *(card for seat, hand in enumerate(round_.hands) if seat != view.turn for card in hand)]
    assert Counter(guessed + shown) == Counter(hidden)
    dealt = guess.dealt_into(Sketch(view))
    sizes = [hand.bit_count() + twins.bit_count() for hand, twins in zip(dealt.hands, dealt.twins, strict=True)]
    assert (sizes, len(dealt.stock)) == (list(view.hand_sizes), view.stock_size)
