"""The public events of a step: what everyone at the table saw."""

from rami.engine import table
from rami.engine.actions import Action, CallRummy, Discard, DrawDiscard, DrawStock, NewMeld, Pass, Play, SwapJoker
from rami.engine.state import Round
from rami.engine.writing import Json, shown, texts


def public_events(before: Round, action: Action, after: Round) -> list[Json]:
    """The events of one action. Each has a `type` and the `seat` that acted, and never names a hidden card."""
    events: list[Json] = []
    match action:
        case DrawStock():
            events.append({"type": "draw_stock"})
        case DrawDiscard(count, play) | CallRummy(count, play):
            kind = "call_rummy" if isinstance(action, CallRummy) else "draw_discard"
            events.append({"type": kind, "cards": texts(before.discard_pile[-count:])})
            events += [_played(before, play, after)] if play else []
        case SwapJoker():
            events.append(_swapped(before, action))
        case Discard(card):
            events.append({"type": "discard", "card": str(card.plain)})
        case Pass():
            events.append({"type": "pass"})
        case _:
            events.append(_played(before, action, after))
    seat = after.turn if isinstance(action, CallRummy) else before.turn
    events = [{**event, "seat": seat} for event in events]
    if after.reshuffles > before.reshuffles:
        events.append({"type": "reshuffle", "seat": None, "stock_size": len(after.stock)})
    return events


def _swapped(before: Round, swap: SwapJoker) -> Json:
    card = swap.card.plain
    joker = table.joker_for(before.melds[swap.meld], card)
    assert joker is not None
    placed = card._replace(mark=joker.card.mark)
    return {"type": "swap_joker", "meld": swap.meld, "card": shown(placed), "joker": shown(joker.card)}


def _played(before: Round, play: Play, after: Round) -> Json:
    if isinstance(play, NewMeld):
        return {
            "type": "meld",
            "meld": len(before.melds),
            "cards": [shown(each.card) for each in after.melds[-1].cards],
        }
    earlier = before.melds[play.meld].cards
    added = [each.card for each in after.melds[play.meld].cards if each.laid_off and each not in earlier]
    return {"type": "lay_off", "meld": play.meld, "cards": [shown(card) for card in added]}
