"""A picture in, cards out: find the corners, read them, join those of one card, and say how sure that is."""

from collections import Counter
from statistics import median

from PIL import Image

from rami.vision import finder
from rami.vision.corners import read_corners
from rami.vision.finder import WholeCard
from rami.vision.groups import arrange
from rami.vision.labels import JOKER
from rami.vision.linking import SeenCard, link
from rami.vision.plausibility import weigh
from rami.vision.results import FoundCard, Reading

# Pictures are read at this size. A small one is doubled at most, which brings tiny corners within the finder's reach.
LONG_SIDE = 1_600
# The odds that a card is there at all, and the chance that its name is right: to be reported, and to be called sure.
REPORTED_ODDS, SURE_ODDS = 0.5, 3.5
NAMED_CHANCE, SURE_CHANCE = 0.5, 0.95
# A blank shape that is this many times larger or smaller than the cards is a napkin or a box.
MOST_SIZE_RATIO = 1.4


def read_cards(picture: Image.Image, decks: int = 1) -> Reading:
    """The cards in an upright picture. `decks` is the number in play."""
    scale = min(2, LONG_SIDE / max(picture.size))
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    levels = finder.pyramid(picture.convert("RGB").resize(size, Image.Resampling.BICUBIC))
    proposals, whole_cards = finder.find(levels)
    odds = weigh(link(read_corners(levels, proposals), decks), whole_cards)
    cards = [card for card in odds if odds[card] > REPORTED_ODDS]
    sure, groups = _sure([card for card in cards if odds[card] > SURE_ODDS], decks), arrange(cards)

    def pixel(point: complex) -> tuple[int, int]:
        x, y = int(point.real / scale), int(point.imag / scale)
        return min(max(x, 0), picture.width - 1), min(max(y, 0), picture.height - 1)

    found = [
        FoundCard(
            card.name if card.chances.max() > NAMED_CHANCE else None,
            card in sure,
            number,
            tuple(pixel(corner.pose.at) for corner in card.corners),
        )
        for number, group in enumerate(groups)
        for card in group
    ]
    for number, middle in enumerate(_cornerless(whole_cards, cards), len(groups)):
        found.append(FoundCard(None, False, number, (pixel(middle),)))
    return Reading(picture.width, picture.height, tuple(found))


def _sure(cards: list[SeenCard], decks: int) -> set[SeenCard]:
    """Of a card seen more often than the decks hold it, only the clearest copies are sure."""
    sure, copies = set(), Counter[str]()
    for card in sorted(cards, key=lambda card: -sum(corner.odds for corner in card.corners)):
        copies[card.name] += 1
        held = decks * (2 if card.name == JOKER else 1)
        if card.chances.max() > SURE_CHANCE and copies[card.name] <= held:
            sure.add(card)
    return sure


def _cornerless(whole_cards: list[WholeCard], cards: list[SeenCard]) -> list[complex]:
    """The middles of cards that lie in plain view, and of which no corner was read."""
    taken = [card.middle for card in cards]
    for whole in whole_cards:
        size = median(abs(card.down) for card in cards) / whole.height if cards else 1
        is_card_sized = 1 / MOST_SIZE_RATIO < size < MOST_SIZE_RATIO
        if is_card_sized and all(abs(whole.middle - at) > 0.4 * whole.height for at in taken):
            taken.append(whole.middle)
    return taken[len(cards) :]
