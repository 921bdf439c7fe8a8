"""Pictures of cards, for the rules page."""

from typing import Any

from django import template

from rami.rules import Suit, read_cards
from rami.text import cards

register = template.Library()


@register.inclusion_tag("parts/pictured.html")
def pictured(codes: str, caption: str = "") -> dict[str, Any]:
    faces = [
        (cards.letter(card), cards.SYMBOLS[card.suit] if card.suit else "★", card.suit in (Suit.HEARTS, Suit.DIAMONDS))
        for card in read_cards(codes)
    ]
    return {"faces": faces, "label": cards.names(codes.split()), "caption": caption}
