"""The public events of a step: what everyone at the table saw."""

from rami.engine.actions import Action, Discard, DrawDiscard, DrawStock, NewMeld, Pass, Play
from rami.engine.state import Round
from rami.engine.writing import Json, shown, texts


def public_events(before: Round, action: Action, after: Round) -> list[Json]:
    """The events of one action. Each has a `type` and the `seat` that acted, and never names a hidden card."""
    events: list[Json] = []
    match action:
        case DrawStock():
            events.append({"type": "draw_stock"})
        case DrawDiscard(count, play):
            events.append({"type": "draw_discard", "cards": texts(before.discard_pile[-count:])})
            events += [_played(before, play, after)] if play else []
        case Discard(card):
            events.append({"type": "discard", "card": str(card.plain)})
        case Pass():
            events.append({"type": "pass"})
        case _:
            events.append(_played(before, action, after))
    events = [{**event, "seat": before.turn} for event in events]
    if after.reshuffles > before.reshuffles:
        events.append({"type": "reshuffle", "seat": None, "stock_size": len(after.stock)})
    return events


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
