"""Which cards overlap, and the order in which they lie."""

from itertools import combinations, pairwise

from rami.vision.crops import Pose
from rami.vision.linking import SeenCard

# A card's width, as a share of its height.
SHAPE = 0.68
# Outlines are only estimates, so cards must overlap by more than the rest of them.
CORE = 0.9


def arrange(cards: list[SeenCard]) -> list[list[SeenCard]]:
    """The groups from the top of the picture down, each from its bottom card to its top one."""
    groups = [[card] for card in cards]
    group_of = dict(zip(cards, groups, strict=True))
    for one, other in combinations(cards, 2):
        kept, emptied = group_of[one], group_of[other]
        if kept is not emptied and _overlap(one, other):
            group_of |= dict.fromkeys(emptied, kept)
            kept += emptied
            emptied.clear()
    return sorted((_in_order(group) for group in groups if group), key=_reading_order)


def _overlap(one: SeenCard, other: SeenCard) -> bool:
    """Two rectangles overlap unless a side of one of them separates them."""
    if abs(one.middle - other.middle) > abs(one.down) + abs(other.down):
        return False
    sides = [side for card in (one, other) for side in (card.down, card.down * SHAPE * 1j)]
    return all(
        abs(((one.middle - other.middle) / axis).real) < CORE * sum(abs((side / axis).real) for side in sides) / 2
        for axis in sides
    )


def _in_order(group: list[SeenCard]) -> list[SeenCard]:
    """Chain each card to its nearest neighbours, which follows a fan round its bend."""
    chain_of = {card: [card] for card in group}
    for one, other in sorted(combinations(group, 2), key=lambda pair: _gap(*pair)):
        head, tail = chain_of[one], chain_of[other]
        if head is not tail and one in (head[0], head[-1]) and other in (tail[0], tail[-1]):
            chain = head[:: 1 if head[-1] is one else -1] + tail[:: 1 if tail[0] is other else -1]
            chain_of |= dict.fromkeys(chain, chain)
    chain = chain_of[group[0]]
    return chain if sum(_advance(*pair) for pair in pairwise(chain)) >= 0 else chain[::-1]


def _gap(one: SeenCard, other: SeenCard) -> float:
    return min(_distance(a.pose, b.pose) for a in one.corners for b in other.corners)


def _distance(one: Pose, other: Pose) -> float:
    """Corners that face different ways are not neighbours in a fan, however near."""
    return abs(one.at - other.at) + 4 * abs(one.down - other.down)


def _advance(one: SeenCard, other: SeenCard) -> int:
    """1 if `other` lies on `one`: it is then shifted away from the corners that show. Opposite corners cancel out."""
    shift = other.middle - one.middle
    inwards = sum(
        (shift / corner.pose.down).real - (shift / corner.pose.down).imag * side
        for corner, side in zip(one.corners + other.corners, one.sides + other.sides, strict=True)
    )
    return 1 if inwards > 0 else -1


def _reading_order(group: list[SeenCard]) -> float:
    return min(card.middle.imag + card.middle.real / 4 for card in group)
