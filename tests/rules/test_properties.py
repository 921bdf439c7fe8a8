"""Melds and points, held against a slow reading of the rules that tries every card a card could be."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rami.rules import JOKER, Card, Entry, Mark, Refusal, Rules, Suit, lay_offs, read_cards, readings, score_round

# A face is (height, suit). An ace stands at height 1 before the 2, and at 14 anywhere else.
FACES = list(product(range(1, 15), Suit))
ACE_MARKS = {1: Mark.LOW, 14: Mark.HIGH}


def card_at(height, suit):
    return Card(1 if height == 14 else height, suit, ACE_MARKS.get(height))


def faces_of(card):
    return [
        face
        for face in FACES
        if all(said in (None, real) for said, real in zip(card[:3], card_at(*face)[:3], strict=True))
    ]


def kind_of(faces):
    heights, suits = sorted(height for height, _ in faces), {suit for _, suit in faces}
    if 3 <= len(faces) <= 13 and len(suits) == 1 and heights == list(range(heights[0], heights[0] + len(faces))):
        return "run"
    if len(faces) >= 3 and len(suits) == len(faces) and heights[0] == heights[-1] != 1:
        return "set"
    return None


def slow_melds(cards, start=frozenset()):
    """Every meld made by giving each card a face. Piles of mixed suits and mixed heights are dropped early."""
    piles = {start}
    for card in sorted(cards, key=lambda card: card.joker):
        piles = {pile | {face} for face in faces_of(card) for pile in piles if face not in pile}
        piles = {pile for pile in piles if any(len(set(column)) == 1 for column in zip(*pile, strict=True))}
    natural = start or not all(card.joker for card in cards)
    return {pile for pile in piles if natural and kind_of(pile)}


def shown(meld):
    return frozenset((14 if face.mark is Mark.HIGH else face.rank, face.suit) for face in meld.faces)


def assert_same(melds, expected):
    assert Counter((meld.kind, shown(meld)) for meld in melds) == Counter((kind_of(pile), pile) for pile in expected)


@st.composite
def written(draw, face):
    """A face as someone might write it down, perhaps as a joker."""
    card = card_at(*face)._replace(joker=draw(st.integers(0, 4)) == 4)
    if card.joker and draw(st.booleans()):
        return JOKER
    marks = [None, None, card.mark]
    return card._replace(suit=draw(st.sampled_from([card.suit, None])), mark=draw(st.sampled_from(marks)))


any_card = st.sampled_from(FACES).flatmap(written)


@st.composite
def true_melds(draw, longest=13):
    if draw(st.booleans()):
        length, suit = draw(st.integers(3, longest)), draw(st.sampled_from(Suit))
        low = draw(st.sampled_from([1, 2, 14 - length, 15 - length]) | st.integers(1, 15 - length))
        return [(height, suit) for height in range(low, low + length)]
    height = draw(st.just(14) | st.integers(2, 14))
    return [(height, suit) for suit in draw(st.permutations(Suit))[: draw(st.integers(3, 4))]]


@st.composite
def groups(draw, longest=13, spoil=True):
    """Random cards are hardly ever a meld, so start from one and perhaps spoil it."""
    cards = [draw(written(face)) for face in draw(true_melds(longest))]
    if spoil:
        cards = cards[draw(st.integers(0, 1)) :] + draw(st.lists(any_card, max_size=1))
    return tuple(draw(st.permutations(cards)))


@settings(max_examples=250)
@given(groups())
@example(read_cards("A 2 3 4 5 6 7 8 9 10 J Q K"))
@example(read_cards("A 2 3 4 5 6 7 8 9 10 J Q K A"))
@example(read_cards("7 JK 7S JK=7H"))
@example(read_cards("JK=7 JK JK"))
@example(read_cards("A=low A A"))
def test_readings_are_every_meld_the_cards_could_be(cards):
    assert_same(readings(cards), slow_melds(cards))


@settings(max_examples=250)
@given(true_melds(), st.data())
def test_lay_offs_are_every_longer_meld(faces, data):
    (meld,) = readings([card_at(*face) for face in faces])
    near = [face for face in FACES if kind_of([*faces, face])]
    further = [face for face in FACES if any(kind_of([*faces, step, face]) for step in near)]
    likely = st.sampled_from(near + further or FACES).flatmap(written)
    cards = data.draw(st.lists(likely, min_size=1, max_size=2) | st.lists(any_card, min_size=1, max_size=3))
    assert_same(lay_offs(meld, cards), slow_melds(cards, frozenset(faces)))


def slow_value(card, rules, low=False):
    if card.joker:
        return rules.joker_value
    small = [5] * 8 if rules.card_values == "fives" else [2, 3, 4, 5, 6, 7, 8, 9]
    return [rules.low_ace if low else 15, *small, 10, 10, 10, 10][card.rank - 1]


def slow_outcome(group, hand, rules):
    cards = [*group, *hand]
    naturals = [card for card in cards if not card.joker]
    if (
        len(cards) - len(naturals) > rules.decks * rules.jokers_per_deck
        or any(count > rules.decks * 4 for count in Counter(card.rank for card in naturals).values())
        or any(count > rules.decks for count in Counter(card[:2] for card in naturals if card.suit).values())
    ):
        return "too_many_copies"
    worths = {sum(slow_value(card, rules, low=min(pile)[0] == 1) for card in group) for pile in slow_melds(group)}
    if len(worths) != 1:
        return "ace_ambiguous" if worths else "invalid_meld"
    return worths.pop() - sum(slow_value(card, rules) for card in hand) + (0 if hand else rules.going_out_bonus)


def outcome(entries, rules):
    try:
        return score_round(entries, rules)[0].score
    except Refusal as refusal:
        return refusal.code


rulesets = st.builds(
    Rules,
    decks=st.sampled_from([2, 1]),
    jokers_per_deck=st.sampled_from([3, 2, 1, 0]),
    card_values=st.sampled_from(["face", "fives"]),
    low_ace=st.sampled_from([1, 5, 15]),
    joker_value=st.integers(0, 50),
    going_out_bonus=st.integers(0, 100),
)


@settings(max_examples=300)
@given(
    groups(6, spoil=False) | groups(6).filter(lambda cards: len(cards) > 2), st.lists(any_card, max_size=4), rulesets
)
@example(read_cards("A JK JK"), [], Rules(decks=1))
@example(read_cards("A JK JK"), [], Rules(decks=1, low_ace=15))
def test_a_score_is_what_every_reading_agrees_on(group, hand, rules):
    entries = [Entry((group,), tuple(hand)), Entry(typed=0)]
    assert outcome(entries, rules) == slow_outcome(group, hand, rules)


@pytest.mark.parametrize("ace", [Card(1), Card(1, Suit.HEARTS)], ids=str)
@given(groups(6, spoil=False), st.lists(st.sampled_from(read_cards("2 2H 2S 3H K KH QH QS JK JK=2")), max_size=2))
@example(read_cards("2H 3H 4H"), read_cards("2H 2H"))
def test_a_loose_ace_is_worth_what_every_place_for_it_agrees_on(ace, group, loose):
    """It may be laid off, alone or after other loose cards, or make a meld with them."""
    rules = Rules(decks=2, jokers_per_deck=3)
    table = [Entry(((ace,),)), Entry((group, *((card,) for card in loose)))]
    if isinstance(outcome([Entry((), (ace, *loose)), Entry((group,))], rules), str):
        assert isinstance(outcome(table, rules), str)
        return
    helpers = [[], *([card] for card in loose), loose]
    worths = {
        worth
        for mark, worth in ((Mark.LOW, 1), (Mark.HIGH, 15))
        for start in [frozenset(), *slow_melds(group)]
        for others in helpers
        if slow_melds([ace._replace(mark=mark), *others], start)
    }
    assert outcome(table, rules) == (worths.pop() if len(worths) == 1 else "ace_ambiguous")
