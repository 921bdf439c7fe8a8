"""Actions, positions and rounds as JSON values."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from rami.engine.actions import Action, Discard, DrawDiscard, DrawStock, LayOff, NewMeld, Pass, Play
from rami.engine.dealing import Position
from rami.engine.state import Cards, Ending, Phase, Round
from rami.engine.table import Placed, TableMeld
from rami.rules import Card, Mark, Rules, read_card, readings

Json = dict[str, Any]

STATE_FORMAT = 1


_text = cache(Card.__str__)


def texts(cards: Iterable[Card]) -> list[str]:
    return list(map(_text, cards))


def shown(card: Card) -> str:
    """On the table an ace is high unless it says otherwise."""
    return str(card._replace(mark=None) if card.mark is Mark.HIGH else card)


def _cards(written: Iterable[str]) -> Cards:
    return tuple(map(read_card, written))


def write_action(action: Action) -> Json:
    match action:
        case DrawStock():
            return {"type": "draw_stock"}
        case DrawDiscard(count, play):
            return {"type": "draw_discard", "count": count} | ({"play": write_action(play)} if play else {})
        case NewMeld(cards):
            return {"type": "meld", "cards": texts(cards)}
        case LayOff(meld, cards):
            return {"type": "lay_off", "meld": meld, "cards": texts(cards)}
        case Discard(card):
            return {"type": "discard", "card": str(card)}
        case Pass():
            return {"type": "pass"}


def read_action(data: Json) -> Action:
    """The reverse of `write_action`. A value of another shape is a ValueError."""
    match data:
        case {"type": "draw_stock"}:
            return DrawStock()
        case {"type": "draw_discard", "count": count} if type(count) is int:
            return DrawDiscard(count, None if data.get("play") is None else _read_play(data["play"]))
        case {"type": "discard", "card": str(card)}:
            return Discard(read_card(card))
        case {"type": "pass"}:
            return Pass()
    return _read_play(data)


def _read_play(data: Json) -> Play:
    match data:
        case {"type": "meld", "cards": list(cards)} if _all_text(cards):
            return NewMeld(_cards(cards))
        case {"type": "lay_off", "meld": meld, "cards": list(cards)} if type(meld) is int and _all_text(cards):
            return LayOff(meld, _cards(cards))
    raise ValueError(data)


def _all_text(values: Iterable[object]) -> bool:
    return all(isinstance(value, str) for value in values)


def write_position(round_: Round) -> Json:
    """Where the cards lie before a round's first move."""
    return {
        "hands": [texts(hand) for hand in round_.hands],
        "melds": [{"seat": meld.cards[0].seat, "cards": texts(_as_put_down(meld))} for meld in round_.melds],
        "discard_pile": texts(round_.discard_pile),
        "stock": texts(round_.stock),
    }


def read_position(data: Json) -> Position:
    melds = [(meld["seat"], _cards(meld["cards"])) for meld in data.get("melds", ())]
    return Position([*map(_cards, data["hands"])], _cards(data["discard_pile"]), _cards(data["stock"]), melds)


def _as_put_down(meld: TableMeld) -> list[Card]:
    """An open meld holds its ace high for scoring, though it may yet turn out low."""
    may_be_low = any(face.mark is Mark.LOW for reading in meld.readings for face in reading.faces)
    undecided = may_be_low and len(meld.readings) > 1
    return [each.card._replace(mark=None) if undecided else each.card for each in meld.cards]


def write_round(round_: Round) -> Json:
    """Everything but the rules, secrets included: for storage, never for a player."""
    return {
        "format": STATE_FORMAT,
        "secret": round_.secret,
        "dealer": round_.dealer,
        "turn": round_.turn,
        "hands": [texts(hand) for hand in round_.hands],
        "known": [texts(cards) for cards in round_.known],
        "stock": texts(round_.stock),
        "discard_pile": texts(round_.discard_pile),
        "melds": [
            [[str(card), each.seat, each.laid_off] for card, each in zip(_as_put_down(meld), meld.cards, strict=True)]
            for meld in round_.melds
        ],
        "phase": round_.phase.value,
        "locked": str(round_.locked) if round_.locked else None,
        "idle_turns": round_.idle_turns,
        "reshuffles": round_.reshuffles,
        "ended": round_.ended.value if round_.ended else None,
    }


def read_round(data: Json, rules: Rules) -> Round:
    if data["format"] != STATE_FORMAT:
        raise ValueError(data["format"])
    return Round(
        rules,
        data["secret"],
        data["dealer"],
        data["turn"],
        tuple(map(_cards, data["hands"])),
        tuple(map(_cards, data["known"])),
        _cards(data["stock"]),
        _cards(data["discard_pile"]),
        tuple(map(_read_meld, data["melds"])),
        Phase(data["phase"]),
        read_card(data["locked"]) if data["locked"] else None,
        data["idle_turns"],
        data["reshuffles"],
        Ending(data["ended"]) if data["ended"] else None,
    )


def _read_meld(written: list[list[Any]]) -> TableMeld:
    cards = _cards(text for text, _, _ in written)
    held = (card._replace(mark=card.mark or Mark.HIGH) if card.is_ace else card for card in cards)
    placed = (Placed(card, seat, laid_off) for card, (_, seat, laid_off) in zip(held, written, strict=True))
    return TableMeld(tuple(placed), tuple(readings(cards)))
