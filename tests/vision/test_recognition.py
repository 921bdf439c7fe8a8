"""The shipped models, on drawn scenes."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from rami.vision.corners import CARDS
from rami.vision.finder import look_over
from rami.vision.networks import MODELS, run
from rami.vision.recognition import read_cards
from rami.vision.training import layouts, scenes
from rami.vision.training.decks import HEIGHT
from rami.vision.training.layouts import Place
from tests.photos.sending import encoded
from tests.vision.drawing import draw_photo, faces_of, new_deck, scene_of

DECKS = {
    "standard": {},
    "jumbo": {"jumbo": True},
    "four corners": {"four_corners": True},
    "French": {"french": True, "four_corners": True},
}


@pytest.fixture
def good_light(monkeypatch):
    """No blur, glare or shadow, for the tests that allow no mistake at all."""
    monkeypatch.setattr(scenes, "photograph", lambda _rng, picture, _unit: encoded(picture))


def names(reading):
    return [card.card for card in reading.cards]


@pytest.mark.parametrize("layout", [layouts.fan, layouts.row])
@pytest.mark.parametrize("kind", DECKS)
def test_overlapping_cards_are_one_group_in_their_order(good_light, kind, layout):
    cards = ["AS", "6H", "9C", "10D", "JH", "QC", "KD"]
    reading = read_cards(scene_of(cards, layout, **DECKS[kind]).picture())
    assert names(reading) == cards
    assert {card.group for card in reading.cards} == {0}


@pytest.mark.parametrize(("kind", "corners"), [("standard", 2), ("jumbo", 2), ("French", 4)])
def test_the_corners_of_a_card_make_one_card_and_are_marked_where_they_are(good_light, kind, corners):
    scene = scene_of(["2C", "7H", "KS"], layouts.apart, **DECKS[kind])
    reading = read_cards(scene.picture())
    assert sorted((card.card, len(card.at)) for card in reading.cards) == [(c, corners) for c in ("2C", "7H", "KS")]
    assert {card.group for card in reading.cards} == {0, 1, 2}
    for card in reading.cards:
        printed = [corner.pose for corner in scene.corners if corner.suit == card.card[-1]]
        assert all(min(abs(pose.to_corner(complex(*at))) for pose in printed) < 0.3 for at in card.at)


@pytest.mark.parametrize("layout", [layouts.fan, layouts.apart])
@pytest.mark.parametrize("kind", ["standard", "French"])
def test_twins_stay_two_and_are_sure_only_with_two_decks(kind, layout):
    picture = scene_of(["7H", "7H", "4S"], layout, **DECKS[kind]).picture()
    for decks, sure in ((2, [True, True]), (1, [False, True])):
        assert sorted(card.sure for card in read_cards(picture, decks).cards if card.card == "7H") == sure


def test_over_many_decks_nearly_every_card_is_read_and_none_is_sure_but_wrong():
    found, jokers = 0, []
    for seed in range(12):
        cards = [*Random(seed).sample(CARDS[:-1], 5), "JK"]
        layout, kind = (layouts.fan, layouts.row, layouts.apart)[seed % 3], list(DECKS.values())[seed % 4]
        scene = scene_of(cards, layout, seed, **kind)
        read = read_cards(scene.picture())
        sure = [card.card for card in read.cards if card.sure]
        assert len(sure) == len(set(sure) & set(cards))
        found += len(set(names(read)) & set(cards[:-1]))
        # A joker with blank corners can only be noticed where it lies apart.
        if layout is layouts.apart or any(corner.sign == "JK" for corner in scene.corners):
            jokers.append("JK" in names(read) or None in names(read))
    assert found >= 58
    assert sum(jokers) >= 0.9 * len(jokers) >= 8


def test_a_card_whose_corners_are_smudged_is_unread_and_not_dropped():
    deck = new_deck(0)
    clear, smudged = faces_of(deck, ["5S", "8D"])
    picture = smudged.picture.copy()
    for corner in smudged.corners:
        middle = corner.pose.to_picture(0.4j)
        ImageDraw.Draw(picture).circle((middle.real, middle.imag), deck.unit, (*deck.paper, 255))
    faces = [clear, replace(smudged, picture=picture)]
    scene = draw_photo(Random(0), deck, faces, [Place(0j, 0), Place(HEIGHT, 0.2)])
    assert {(card.card, card.sure) for card in read_cards(scene.picture()).cards} == {("5S", True), (None, False)}


@pytest.mark.parametrize("side", [400, 3000])
def test_far_and_near_read_alike_in_the_pictures_own_pixels(side):
    picture = scene_of(["3D", "4D", "5D"], layouts.fan).picture()
    usual, resized = read_cards(picture), read_cards(picture.resize((side, side)))
    assert (resized.width, resized.height, names(resized)) == (side, side, ["3D", "4D", "5D"])
    assert abs(complex(*resized.cards[0].at[0]) * picture.width / side - complex(*usual.cards[0].at[0])) < 8


@pytest.mark.parametrize("size", [(1, 1), (5000, 1), (3, 900), (320, 240)])
@pytest.mark.parametrize("colour", ["white", "black"])
def test_a_picture_of_nothing_has_no_cards(size, colour):
    assert read_cards(Image.new("RGB", size, colour)).cards == ()


def test_strips_give_what_the_whole_picture_would():
    pixels = np.random.default_rng(0).integers(0, 256, (1200, 64, 3), np.uint8)
    np.testing.assert_allclose(look_over(pixels), run("finder", pixels[None])[0], atol=1e-3)


def test_the_models_weigh_at_most_four_megabytes():
    assert 0 < sum(file.stat().st_size for file in MODELS.iterdir()) <= 4_000_000
