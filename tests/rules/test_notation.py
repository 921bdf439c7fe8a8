import pytest
from hypothesis import given
from hypothesis import strategies as st

from rami.rules import (
    JOKER,
    Card,
    Mark,
    Notation,
    Refusal,
    Suit,
    read_card,
    read_cards,
    read_groups,
    write_cards,
    write_groups,
)
from rami.rules.notation import write_in

EN, FR = Notation.EN, Notation.FR
EVERY_CARD = [JOKER] + [
    Card(rank, suit, mark, joker)
    for rank in range(1, 14)
    for suit in (None, *Suit)
    for mark in ((None, *Mark) if rank == 1 else (None,))
    for joker in (False, True)
]


@pytest.mark.parametrize("notation", Notation)
def test_every_card_reads_back(notation):
    assert [read_card(write_in(card, notation), notation) for card in EVERY_CARD] == EVERY_CARD


@given(
    st.lists(st.lists(st.sampled_from(EVERY_CARD), min_size=1, max_size=6).map(tuple), max_size=4).map(tuple),
    st.sampled_from(Notation),
    st.sampled_from([" ", ",", "-", " - ", ", "]),
    st.sampled_from([";", "\n", " ;\r\n"]),
    st.sampled_from([str.lower, str.upper]),
)
def test_groups_read_back_as_text_and_as_lists(groups, notation, between_cards, between_groups, case):
    lists = [[case(write_in(card, notation)) for card in group] for group in groups]
    texts = [between_cards.join(group) for group in lists]
    for written in (lists, texts, between_groups.join(texts)):
        assert read_groups(written, notation) == groups
    assert read_groups(write_groups(groups)) == groups


@pytest.mark.parametrize(
    ("notation", "text", "expected"),
    [
        (EN, "as 10h Qd 7C th", "AS 10H QD 7C 10H"),
        (EN, "jk JK=8h ah=LOW AH=high JK=AH=low", "JK JK=8H AH=low AH=high JK=AH=low"),
        (EN, "7 Q A = low JK=9", "7 Q A=low JK=9"),
        (EN, "5-9", "5 9"),
        (EN, "7♠ 7♥ 7♦ 7♣ 8♤ 8♡ 8♢ 8♧ 9❤", "7S 7H 7D 7C 8S 8H 8D 8C 9H"),
        (EN, "10♥\ufe0fJ❤\ufe0f Q ♥\ufe0f", "10H JH QH"),
        (EN, "Queen of Spades, dame de pique, 7carreaux, joker", "QS QS 7D JK"),
        (EN, "roi de CŒUR, valet coeurs, dix de trefle, 2 tre\u0300fles", "KH JH 10C 2C"),
        (EN, "5-6-7 de pique", "5S 6S 7S"),
        (EN, "8 cœur - 8 trèfle", "8H 8C"),
        (EN, "5, JK et 7 de pique, 9", "5S JK 7S 9"),
        (EN, "4H 5 clubs", "4H 5C"),
        (EN, "as de cœur, as ♦, as♣, as", "AH AD AC AS"),
        (EN, "JK=dame de pique, as de cœur=bas", "JK=QS AH=low"),
        (EN, " ,; ", ""),
        (FR, "7P 7C 7K 7T", "7S 7H 7D 7C"),
        (FR, "VPi DCo RCa 10Tr", "JS QH KD 10C"),
        (FR, "A As 1 1P AsK", "A A A AS AD"),
        (FR, "7 D", "7 Q"),
        (FR, "7 8 Co, king of clubs", "7H 8H KC"),
    ],
)
def test_reading(notation, text, expected):
    assert write_cards(read_cards(text, notation)) == expected


@pytest.mark.parametrize(
    ("notation", "text", "facts"),
    [
        (EN, "7H 11H", {"card": "11H"}),
        (EN, "7 H", {"card": "H"}),
        (FR, "7 P", {"card": "P"}),
        (EN, "7H=low", {"card": "7H=low"}),
        (EN, "A=middle", {"card": "A=middle"}),
        (EN, "JK=JK", {"card": "JK=JK"}),
        (EN, "7 de", {"card": "de"}),
        (EN, "7 pique=bas", {"card": "pique=bas"}),
        (EN, "dame de piqeu", {"card": "de piqeu"}),
        (EN, "x" * 41, {"card": "x" * 40 + "…"}),
        (EN, "7H pique", {"card": "pique", "reason": "suit_alone"}),
        (EN, "three kings", {"card": "three kings", "reason": "quantity"}),
        (FR, "2 jokers", {"card": "2 jokers", "reason": "quantity"}),
        (EN, "RP", {"card": "RP", "reason": "notation", "notation": "fr"}),
        (EN, "7 Co", {"card": "Co", "reason": "notation", "notation": "fr"}),
        (EN, "7 de Co", {"card": "de Co", "reason": "notation", "notation": "fr"}),
        (FR, "QH", {"card": "QH", "reason": "notation", "notation": "en"}),
    ],
)
def test_unknown_cards(notation, text, facts):
    with pytest.raises(Refusal, match="unknown_card") as caught:
        read_cards(text, notation)
    assert caught.value.facts == facts


@pytest.mark.parametrize("text", ["", "7H 8H"])
def test_one_card_means_exactly_one(text):
    with pytest.raises(Refusal, match="unknown_card"):
        read_card(text)


def test_a_suit_covers_only_its_own_group():
    assert write_groups(read_groups("5 5 5;;7 8 9 de pique\n")) == "5 5 5; 7S 8S 9S"


def test_two_whole_decks_can_be_spelled_out():
    assert len(read_cards("JK=quatre de carreaux et " * 110)) == 110


@pytest.mark.parametrize("read", [read_cards, read_groups])
@pytest.mark.parametrize(
    "written", ["7 " * 111, "7;" * 111, "et;" * 80_000, [""] * 50_000], ids=["cards", "groups", "filler", "blanks"]
)
def test_more_than_any_table_holds_is_refused(read, written):
    with pytest.raises(Refusal, match="too_many_copies") as caught:
        read(written)
    assert caught.value.facts == {"reason": "cards", "limit": 110}
