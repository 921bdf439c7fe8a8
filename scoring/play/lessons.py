"""The lessons of a first game. Each is a practice position, and the moves that it teaches."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rami.engine import Action, Discard, DrawDiscard, DrawStock, LayOff, NewMeld, Position
from rami.rules import Card, read_card, read_cards


class Lesson(NamedTuple):
    title: StrOrPromise
    position: Position
    steps: list[tuple[Action, StrOrPromise]]
    moral: StrOrPromise


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(read_cards(text))


def _position(hand: str, pile: str, top_of_stock: str, *melds: str, opponent: str = "AC 4H 6D 9C JS") -> Position:
    """The opponent has put down the `melds`. The rest of the stock is of no use to anyone."""
    stock = _cards(f"{top_of_stock} 10H 7D 2C 6S")
    return Position([_cards(hand), _cards(opponent)], _cards(pile), stock, [(1, _cards(meld)) for meld in melds])


LESSONS = {
    "turn": Lesson(
        _("Draw and discard"),
        _position("7H 8H QS QD 3C", "KC", "9H"),
        [
            (DrawStock(), _("Your cards are at the bottom. To begin your turn, tap the face-down stock and draw one.")),
            (Discard(read_card("3C")), _("A turn ends by discarding one. Tap the 3♣, then “Discard”.")),
        ],
        _("That is a whole turn. Your discard stays face up, where anyone may take it later."),
    ),
    "meld": Lesson(
        _("Meld"),
        _position("7H 8H QS QD QC 3C 5S", "KC", "9H"),
        [
            (DrawStock(), _("Points come from melds, which you put down after drawing. Draw a card.")),
            (
                NewMeld(_cards("7H 8H 9H")),
                _("A run is three or more cards of a suit in a row. Tap 7♥ 8♥ 9♥, then “Meld”."),
            ),
            (NewMeld(_cards("QS QD QC")), _("A set is three or four cards of a rank. Meld your three queens.")),
            (Discard(read_card("3C")), _("Now end your turn: discard the 3♣.")),
        ],
        _("Numbers score their value and court cards 10, so you have 24 + 30 = 54 points on the table."),
    ),
    "lay-off": Lesson(
        _("Lay off"),
        _position("7C KC 2H 9D", "JH", "3S", "4C 5C 6C", "KS KH KD"),
        [
            (DrawStock(), _("Your opponent has two melds on the table. Draw a card.")),
            (LayOff(0, _cards("7C")), _("You may add to anyone's meld. Tap the 7♣, then the run 4♣ 5♣ 6♣.")),
            (LayOff(1, _cards("KC")), _("A set takes a fourth card. Add your king to the kings.")),
            (Discard(read_card("2H")), _("Discard the 2♥.")),
        ],
        _("Those 17 points are yours. The mark under each card shows whom it scores for."),
    ),
    "dig": Lesson(
        _("Dig in the pile"),
        _position("8S 8D JH 5C 3H", "4D 8H JC 2S", "KD"),
        [
            (
                DrawDiscard(3, NewMeld(_cards("8H 8S 8D"))),
                _(
                    "Instead of drawing, you may take a buried discard, if you play it at once. "
                    "Tap the 8♥ in the pile, then your two 8s, then “Take and meld”."
                ),
            ),
            (Discard(read_card("2S")), _("The cards that lay above it came too. Keep the jack, and discard the 2♠.")),
        ],
        _("Digging brings points, but also more cards to get rid of. Only the top discard may be taken and kept."),
    ),
    "jokers": Lesson(
        _("Jokers and aces"),
        _position("AH 2H 3H KD AD 9S 10S JK 5C 8H", "4C", "QD"),
        [
            (DrawStock(), _("You hold two aces and a joker. Draw a card.")),
            (NewMeld(_cards("AH 2H 3H")), _("An ace can go before the 2, where it scores 1. Meld A♥ 2♥ 3♥.")),
            (NewMeld(_cards("QD KD AD")), _("Or it goes after the king, and scores 15. Meld Q♦ K♦ A♦.")),
            (
                NewMeld(_cards("9S 10S JK=JS")),
                _("A joker stands for any card. Meld it with 9♠ 10♠, and choose the card that it stands for."),
            ),
            (Discard(read_card("5C")), _("Discard the 5♣.")),
        ],
        _("A joker scores 15, whatever it stands for. But a joker or an ace left in hand costs 15."),
    ),
    "count": Lesson(
        _("Go out and count"),
        _position("JS JH 7C 2D", "9H", "JD", "4C 5C 6C", opponent="AS KH 3D"),
        [
            (DrawStock(), _("A round ends when someone has no cards left. You are close: draw.")),
            (NewMeld(_cards("JS JH JD")), _("Meld your three jacks.")),
            (LayOff(0, _cards("7C")), _("Add the 7♣ to the run.")),
            (Discard(read_card("2D")), _("Discard your last card to go out.")),
        ],
        _(
            "Each scores their cards on the table, less those in hand: 37 for you, and 15 − 28 = −13 for your "
            "opponent. Rounds add up, and the first to 500 wins."
        ),
    ),
}
