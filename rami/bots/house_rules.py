"""What `medium` and `hard` both do under the rules that let a joker be taken back, or "Rummy!" be called."""

from rami.bots import masks
from rami.engine import DrawDiscard, View, legal_actions
from rami.engine.legal import calls_in, swaps
from rami.rules import JOKER


def top_discard_brings_a_joker(view: View) -> bool:
    """Whether it is a joker, or can be swapped for one that no card in the hand could take."""
    top = view.discard_pile[-1]
    return top == JOKER or (top not in view.hand and bool(swaps(view, [top])))


def calls_as_digs(view: View) -> tuple[View, list[DrawDiscard]]:
    """Off turn: the view as if it were this seat's turn, and each call as the dig that it amounts to."""
    assert view.seat is not None
    calls = calls_in(view) if legal_actions(view) else []
    return view._replace(turn=view.seat), [DrawDiscard(call.count, call.play) for call in calls]


def safe_discards(view: View, among: int) -> int:
    """The natural cards of `among` that give nobody a new call, or all of `among` if there is none."""
    if not view.rules.call_rummy:
        return among
    already = len(calls_in(view))
    safe = 0
    for card in masks.each_of(among & masks.NATURALS):
        if len(calls_in(view._replace(discard_pile=(*view.discard_pile, masks.card_of(card))))) == already:
            safe |= card
    return safe or among
