"""Actions, positions and rounds as JSON values."""

from collections.abc import Callable, Iterable
from typing import Any

from rami.engine.action_json import Json as Json
from rami.engine.action_json import read_action as read_action
from rami.engine.action_json import write_action as write_action
from rami.engine.dealing import Position
from rami.engine.state import Cards, Ending, Phase, Round
from rami.engine.table import Placed, TableMeld
from rami.rules import Card, Mark, Rules, read_card, readings

# Each step turns a stored round of the format that is its key into the next format. Games in progress keep the format
# in which they were last saved, so any change to `write_round` needs a step here, which also raises the format.
UPGRADES: dict[int, Callable[[Json], Json]] = {
    # Only `call_rummy` reads `discarder`, and format 1 is older than that rule.
    1: lambda data: data | {"discarder": None},
}
STATE_FORMAT = len(UPGRADES) + 1


def texts(cards: Iterable[Card]) -> list[str]:
    return list(map(str, cards))


def shown(card: Card) -> str:
    """A card as the table shows it, where an ace is high unless it is marked low."""
    return str(card._replace(mark=None) if card.mark is Mark.HIGH else card)


def _cards(written: Iterable[str]) -> Cards:
    return tuple(map(read_card, written))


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
    """A meld's cards. An ace that may still turn out low is left unmarked, although it scores as high meanwhile."""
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
        "discarder": round_.discarder,
    }


def upgraded(data: Json) -> Json:
    """A round stored by this release or an earlier one, in today's format. A later release's is a ValueError."""
    if not 1 <= data["format"] <= STATE_FORMAT:
        raise ValueError(data["format"])
    for older in range(data["format"], STATE_FORMAT):
        data = UPGRADES[older](data) | {"format": older + 1}
    return data


def read_round(data: Json, rules: Rules) -> Round:
    data = upgraded(data)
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
        data["discarder"],
    )


def _read_meld(written: list[list[Any]]) -> TableMeld:
    cards = _cards(text for text, _, _ in written)
    held = (card._replace(mark=card.mark or Mark.HIGH) if card.is_ace else card for card in cards)
    placed = (Placed(card, seat, laid_off) for card, (_, seat, laid_off) in zip(held, written, strict=True))
    return TableMeld(tuple(placed), tuple(readings(cards)))
