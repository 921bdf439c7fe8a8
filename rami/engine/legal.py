"""What a seat may do now. It takes a view, so it cannot depend on a hidden card."""

from rami.engine import plays, table
from rami.engine.actions import Action, Discard, DrawDiscard, DrawStock, NewMeld, Pass, Play
from rami.engine.deck import NATURALS
from rami.engine.state import Cards, Phase, View, may_pass, top_discard_bar
from rami.engine.turn import can_finish
from rami.rules import JOKER, Card

_DISCARDS = {card: Discard(card) for card in (*NATURALS, JOKER)}


def legal_actions(view: View) -> list[Action]:
    """Every discard, three-card meld, one-card lay-off and plain draw, and one play for each depth of the pile.

    Longer melds and lay-offs are legal too, but can number tens of thousands.
    """
    if view.ended or view.seat != view.turn:
        return []
    return _draws(view) if view.phase is Phase.DRAW else _plays_and_discards(view)


def _draws(view: View) -> list[Action]:
    rules, pile = view.rules, view.discard_pile
    actions: list[Action] = [DrawStock()] if view.stock_size else []
    if may_pass(rules, view.stock_size):
        actions.append(Pass())
    if not top_discard_bar(rules, view.idle_turns, len(view.hand_sizes)):
        actions.append(DrawDiscard())
    for count, found in plays.plays_by_depth(view.hand, pile, view.melds, rules.unnamed_jokers):
        for play in found:
            if _leaves_a_way_out(view, view.hand + pile[-count:], None, play):
                actions.append(DrawDiscard(count, play))
                break
    return actions


def _plays_and_discards(view: View) -> list[Action]:
    hand = view.hand
    found: list[Play] = [*plays.new_melds(hand, view.rules.unnamed_jokers), *plays.lay_offs(hand, view.melds)]
    return [
        *(play for play in found if _leaves_a_way_out(view, hand, view.locked, play)),
        *(_DISCARDS[card] for card in dict.fromkeys(hand) if card != view.locked),
    ]


def _leaves_a_way_out(view: View, hand: Cards, locked: Card | None, play: Play) -> bool:
    if len(hand) - len(play.cards) > 1:
        return True
    left = list(hand)
    for card in play.cards:
        left.remove(card.plain)
    melds = list(view.melds)
    if isinstance(play, NewMeld):
        melds.append(table.put_down(play.cards, view.turn, view.rules))
    else:
        melds[play.meld] = table.lay_off(melds[play.meld], play.cards, view.turn, view.rules)
    return can_finish(tuple(left), locked, melds, view.rules)
