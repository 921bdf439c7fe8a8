"""The rules of Rami 500 in plain Python: cards, melds, points and standings."""

from rami.rules.cards import JOKER, Card, Mark, Suit, write_cards, write_groups
from rami.rules.melds import Kind, Meld, lay_offs, readings
from rami.rules.notation import read_card, read_cards, read_groups
from rami.rules.points import card_points, hand_points, melded_points
from rami.rules.refusal import Refusal
from rami.rules.rulesets import PRESETS, Rules
from rami.rules.tally import Entry, Scored, score_round
from rami.rules.vocabulary import Notation

__all__ = [
    "JOKER",
    "PRESETS",
    "Card",
    "Entry",
    "Kind",
    "Mark",
    "Meld",
    "Notation",
    "Refusal",
    "Rules",
    "Scored",
    "Suit",
    "card_points",
    "hand_points",
    "lay_offs",
    "melded_points",
    "read_card",
    "read_cards",
    "read_groups",
    "readings",
    "score_round",
    "write_cards",
    "write_groups",
]
