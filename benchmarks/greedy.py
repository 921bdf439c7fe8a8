"""The baseline: digs as deep as it can, plays all that it can, and throws its least connected card."""

from collections.abc import Sequence
from random import Random

from rami.engine import Action, Discard, DrawDiscard, DrawStock, LayOff, NewMeld, Pass, Phase, View, legal_actions
from rami.rules import Card, card_points, melded_points
from rami.rules.cards import ACE, KING


def plan(view: View, totals: Sequence[int], rng: Random) -> Sequence[Action]:
    if view.seat != view.turn:
        return []
    actions = legal_actions(view)
    if view.phase is Phase.DRAW:
        digs = [each for each in actions if isinstance(each, DrawDiscard) and each.play]
        return [max(digs, key=lambda dig: dig.count) if digs else DrawStock() if view.stock_size else Pass()]
    if plays := [each for each in actions if isinstance(each, NewMeld | LayOff)]:
        return [max(plays, key=lambda play: (-_jokers(play), melded_points(play.cards, view.rules)))]
    discards = [each for each in actions if isinstance(each, Discard)]
    return [min(discards, key=lambda each: (_partners(each.card, view.hand), -card_points(each.card, view.rules)))]


def _jokers(play: NewMeld | LayOff) -> int:
    return sum(card.joker for card in play.cards)


def _partners(card: Card, hand: Sequence[Card]) -> int:
    if card.joker:
        return len(hand)
    return sum(
        other.rank == card.rank or (other.suit == card.suit and _apart(card, other) <= 2)
        for other in hand
        if other != card and not other.joker
    )


def _apart(card: Card, other: Card) -> int:
    low, high = sorted((card.rank or 0, other.rank or 0))
    return min(high - low, KING + 1 - high) if low == ACE else high - low
