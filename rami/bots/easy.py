"""A beginner: melds what it can, takes only the top discard, and throws its least useful card."""

from collections.abc import Sequence
from random import Random

from rami.engine import Action, Discard, DrawDiscard, DrawStock, LayOff, NewMeld, Pass, Phase, View, legal_actions
from rami.engine.plays import mask, melds_with
from rami.rules import Card, card_points, melded_points


def plan(view: View, totals: Sequence[int], rng: Random) -> Sequence[Action]:
    return [choose(view)] if view.seat == view.turn else []


def choose(view: View) -> Action:
    # Deeper discards are never taken, and working out their plays is most of the cost of a turn.
    actions = legal_actions(view._replace(discard_pile=view.discard_pile[-1:]))
    if view.phase is Phase.DRAW:
        top = [each for each in actions if isinstance(each, DrawDiscard) and each.count == 1 and each.play]
        return top[0] if top else next(each for each in actions if isinstance(each, DrawStock | Pass))
    if plays := [each for each in actions if isinstance(each, NewMeld | LayOff)]:
        # Natural cards first, so that a joker goes only where it is needed.
        return max(
            plays, key=lambda play: (-sum(card.joker for card in play.cards), melded_points(play.cards, view.rules))
        )
    return throw_away(view)


def throw_away(view: View) -> Discard:
    """Discard the card that is in the fewest near-melds, the highest-scoring on a tie. A joker goes last."""
    held = mask(view.hand)

    def worth_keeping(card: Card) -> tuple[bool, int, int]:
        near_melds = 0 if card.joker else len(melds_with(card, held, jokers=1, unnamed=False))
        return card.joker, near_melds, -card_points(card, view.rules)

    return Discard(min((card for card in view.hand if card != view.locked), key=worth_keeping))
