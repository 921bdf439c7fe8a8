"""Joining corners and ordering cards, given what a perfect reader would say."""

import cmath
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from rami.vision.corners import CARDS, Corner
from rami.vision.crops import Pose
from rami.vision.groups import arrange
from rami.vision.linking import SeenCard, link

UNIT = 20


def corner(pose, card, right=False):
    chances = np.eye(len(CARDS))[CARDS.index(card)] if card else np.full(len(CARDS), 1 / len(CARDS))
    return Corner(pose, 8, float(right), chances)


def corners_of(card, at=0j, turn=0, span=8):
    """Top left, bottom right, top right and bottom left."""
    first = Pose(at, cmath.rect(UNIT, turn) * 1j)
    places = [(0j, 1, False), (0.65 + 1j, -1, False), (0.65 + 0j, 1, True), (1j, -1, True)]
    return [corner(Pose(first.to_picture(p * span), first.down * way), card, right) for p, way, right in places]


def counted(corners, decks=2):
    return sorted((card.name, len(card.corners)) for card in link(corners, decks))


def test_a_corner_taken_for_the_other_side_does_not_move_its_card():
    top, _, _, below = corners_of("7H")
    mistaken = replace(below, right=0.2)
    assert SeenCard((top, mistaken), 8).middle == pytest.approx(SeenCard((top, below), 8).middle)


@pytest.mark.parametrize("span", [3, 8, 12])
def test_any_corners_of_one_card_are_one_card(span):
    rng = Random(span)
    for _ in range(20):
        shown = rng.sample(corners_of("QH", turn=rng.uniform(0, cmath.tau), span=span), rng.randint(1, 4))
        assert counted(shown) == [("QH", len(shown))]


@pytest.mark.parametrize("decks", [1, 2])
@pytest.mark.parametrize("offset", [UNIT, 2.5j * UNIT, 7 * UNIT, 10j * UNIT, (7 + 10j) * UNIT])
def test_twins_are_two_cards_wherever_the_second_lies(offset, decks):
    assert counted(corners_of("7H") + corners_of("7H", offset), decks) == [("7H", 4), ("7H", 4)]


def test_corners_that_lie_as_one_cards_but_show_two_are_two():
    assert counted([corners_of("7H")[0], corners_of("8H")[1]]) == [("7H", 1), ("8H", 1)]


def test_an_illegible_corner_belongs_to_the_card_that_it_fits():
    assert counted([corners_of("7H")[0], corners_of(None)[1]]) == [("7H", 2)]


@pytest.mark.parametrize("step", [0.12, 0.3])
def test_a_fan_is_ordered_round_its_bend_and_a_card_apart_is_another_group(step):
    rng, fan = Random(0), list(CARDS[:13])
    for start in range(6):
        turns = [start + step * number for number in range(13)]
        corners = [corners_of(c, cmath.rect(UNIT, t) * (-1 - 9j), t)[0] for c, t in zip(fan, turns, strict=True)]
        corners += corners_of("KS", 40j * UNIT)
        rng.shuffle(corners)
        assert [[card.name for card in group] for group in arrange(link(corners, 1))] == [fan, ["KS"]]
