"""What a card is worth."""

from collections.abc import Iterable

from rami.rules.cards import ACE, JOKER, RANKS, Card, Mark
from rami.rules.rulesets import HIGH_ACE as HIGH_ACE  # programs import it from here
from rami.rules.rulesets import Rules


def card_points(card: Card, rules: Rules) -> int:
    """A card's points. A joker has its own value whatever it stands for, and an ace is high unless marked low."""
    if card.joker or card.rank is None:
        return rules.joker_value
    if card.rank == ACE:
        return rules.low_ace if card.mark is Mark.LOW else rules.high_ace
    if card.rank >= 10:
        return 10
    return 5 if rules.card_values == "fives" else card.rank


def melded_points(cards: Iterable[Card], rules: Rules) -> int:
    return sum(card_points(card, rules) for card in cards)


def hand_points(cards: Iterable[Card], rules: Rules) -> int:
    """The points of the cards left in a hand. Every ace in hand is high, even beside its 2 and 3."""
    return sum(card_points(card.plain, rules) for card in cards)


def point_table(rules: Rules) -> dict[str, int]:
    """The points of each rank, of a low ace and of a joker, keyed by how each is written."""
    cards = [*map(Card, RANKS), Card(ACE, mark=Mark.LOW), JOKER]
    return {str(card): card_points(card, rules) for card in cards}
