import pytest

from rami.engine import deal, deck
from rami.engine.writing import texts
from rami.rules import Refusal, Rules
from tests.engine.tables import cards, position

# Worked out with sha256sum and sort, for the secret "rami".
SHUFFLED = cards(
    "10S JS 7H 3C JK 4C 5D JD KS AH JK JH 4H 4D 7D 7S 9D QD AD 9C 9S 10H 3D 10D 9H KH 6S "
    "KC 5S 5C 2S 6C 3S QS QH 6D 2H AC 8S 3H 6H 8C KD 8D JC 10C 8H QC 7C 5H 2D 2C AS 4S"
)
SECOND_RESHUFFLE = (6, 0, 1, 5, 9, 3, 2, 8, 4, 7)
COMMITMENT = "2247ecaff43bb8fb963b3a09c6ddba7ad0c454e2950d21051374800a9c808017"


def test_the_shuffle_matches_a_fixed_vector():
    assert deck.shuffle(deck.new_deck(Rules(), 2), "rami") == SHUFFLED
    assert deck.shuffle(range(10), "rami", 2) == SECOND_RESHUFFLE
    assert deck.commitment("rami") == COMMITMENT


@pytest.mark.parametrize(("seats", "dealer", "size"), [(2, 0, 13), (2, 1, 13), (3, 1, 7), (4, 3, 7)])
def test_cards_go_one_by_one_from_the_dealers_left(seats, dealer, size):
    stock, hands = texts(SHUFFLED), [[] for _ in range(seats)]
    for place in range(1, seats * size + 1):
        hands[(dealer + place) % seats].append(stock.pop(0))
    round_ = deal(Rules(), seats, dealer, "rami")
    assert [sorted(texts(hand)) for hand in round_.hands] == [sorted(hand) for hand in hands]
    assert (texts(round_.discard_pile), texts(round_.stock)) == (stock[:1], stock[1:])
    assert round_.turn == (dealer + 1) % seats


def test_a_deal_leaves_one_stock_draw_each():
    assert len(deal(Rules(hand_size=12, jokers_per_deck=1), 4, 0, "s").stock) == 4
    with pytest.raises(Refusal, match="deal_does_not_fit"):
        deal(Rules(hand_size=12, jokers_per_deck=0), 4, 0, "s")


@pytest.mark.parametrize(
    ("hands", "code"),
    [("7H|", "invalid_position"), ("7|8H", "invalid_position"), ("7H|7H", "too_many_copies"), ("7H", "too_few")],
)
def test_impossible_positions_are_refused(hands, code):
    with pytest.raises(Refusal, match=code):
        position(hands)
