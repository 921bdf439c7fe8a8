"""Cards as a player reads them, in their language: 8♥, and not 8H."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rami.rules import Card, Suit, read_card
from rami.rules.cards import ACE, JACK, KING, QUEEN

SYMBOLS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}


def letter(card: Card) -> str:
    """What is printed in its corner."""
    if card.joker:
        return pgettext("joker", "Jk")
    letters = {ACE: "A", JACK: pgettext("jack", "J"), QUEEN: pgettext("queen", "Q"), KING: pgettext("king", "K")}
    return letters.get(card.rank or 0, str(card.rank))


def name(code: str) -> str:
    card = read_card(code)
    return _("joker") if card.joker or not card.suit else letter(card) + SYMBOLS[card.suit]


def names(codes: Iterable[str]) -> str:
    return " ".join(map(name, codes))


def with_article(code: str) -> str:
    """In French the article depends on the rank."""
    card = read_card(code)
    if card.joker:
        return _("the joker")
    forms = {ACE: pgettext("ace", "the %(card)s"), QUEEN: pgettext("queen", "the %(card)s")}
    return forms.get(card.rank or 0, _("the %(card)s")) % {"card": name(code)}
