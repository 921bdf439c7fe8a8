"""The move that `hard` would make, and a reason for its first action that is true of the position."""

from collections.abc import Sequence
from typing import NamedTuple

from rami.bots import hard, melding, search
from rami.coach import reasons
from rami.coach.reasons import Reason, because
from rami.coach.seeding import rng_for
from rami.engine import Action, Discard, DrawDiscard, Ending, LayOff, NewMeld, Pass, SwapJoker, View, legal_actions
from rami.rules import JOKER, Card, card_points


class Hint(NamedTuple):
    actions: Sequence[Action]
    reason: Reason


def hint(view: View, totals: Sequence[int]) -> Hint:
    """On the seat's turn. The search has no time limit, which would let a busy machine change the answer."""
    actions = search.best(hard.shortlist(view), view, totals, rng_for(view, "hint"), timed=False)
    return Hint(actions, explain(view, actions))


def explain(view: View, actions: Sequence[Action]) -> Reason:
    match actions[0]:
        case DrawDiscard(_, None):
            top = view.discard_pile[-1]
            return because("take_joker" if top.joker else "take_to_swap", card=str(top))
        case DrawDiscard() as dig:
            facts = reasons.dig_facts(view, dig)
            return because("dig_to_lay_off" if "on" in facts else "dig_to_meld", **facts)
        case SwapJoker(_, card):
            return because("swap_joker", card=str(card))
        case NewMeld() | LayOff() as play:
            facts = reasons.play_facts(view, play, melding.after(view, play))
            goes_out = reasons.after(view, actions).ended is Ending.WENT_OUT
            return because("lay_off" if "on" in facts else "meld", **facts, goes_out=goes_out)
        case Discard(card):
            return _discard(view, card)
        case Pass():
            return because("pass_rather" if reasons.digs(view) else "pass")
        case _:
            return _draw_stock(view)


def _draw_stock(view: View) -> Reason:
    """Say what is wrong with the most tempting dig: the nearest, of those that need no joker from the hand."""
    if not (digs := reasons.digs(view)):
        return because("draw")
    dig = min(digs, key=lambda each: (melding.spends_own_joker(view, each), each.count))
    facts = reasons.dig_balance(view, dig)
    if melding.spends_own_joker(view, dig):
        return because("draw_to_keep_joker", card=facts["card"])
    if not facts["points"]:
        return because("draw_for_more", card=facts["card"])
    return because("draw_to_stay_light" if facts["extra"] else "draw_rather", **facts)


def _discard(view: View, card: Card) -> Reason:
    others = list(view.hand)
    others.remove(card)
    if not others:
        return because("discard_to_go_out", card=str(card))
    plays = [each for each in legal_actions(view) if isinstance(each, NewMeld | LayOff)]
    if any(JOKER not in (each.plain for each in play.cards) for play in plays):
        return because("hold_back", card=str(card))
    if plays and not card.joker:
        return because("keep_joker", card=str(card))
    return _why_this_card(view, card, [other for other in others if not other.joker])


def _why_this_card(view: View, card: Card, others: list[Card]) -> Reason:
    points = card_points(card, view.rules)
    if all(card_points(other, view.rules) <= points for other in others):
        if reasons.stock_is_nearly_out(view):
            return because("discard_before_the_end", card=str(card), points=points)
        if reasons.rival_is_nearly_out(view):
            return because("discard_high", card=str(card), points=points, held=reasons.shortest_rival(view))
    if not card.joker and not reasons.meld_fed(view, card):
        if not reasons.partners(card, others):
            return because("discard_loose", card=str(card))
        for other in others:
            if pair := reasons.meld_fed(view, other):
                return because("discard_safe", card=str(card), other=str(other), cards=reasons.codes(pair))
    return because("discard_spare", card=str(card))
