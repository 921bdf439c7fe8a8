"""A round in progress, and what one seat may know of it. Both are frozen values."""

from enum import StrEnum
from typing import NamedTuple

from rami.engine.table import TableMeld
from rami.rules import Card, Rules

Cards = tuple[Card, ...]

# Times the number of players: after that many idle turns, the top discard must be played to be taken.
IDLE_TURNS_EACH = 3
MOST_RESHUFFLES = 3


class Phase(StrEnum):
    DRAW = "draw"
    PLAY = "play"


class Ending(StrEnum):
    WENT_OUT = "went_out"
    STOCK_EMPTY = "stock_empty"


class View(NamedTuple):
    """All that a seat may know. A watcher has no seat and no hand."""

    rules: Rules
    seat: int | None
    hand: Cards
    locked: Card | None
    hand_sizes: tuple[int, ...]
    known: tuple[Cards, ...]
    stock_size: int
    discard_pile: Cards
    melds: tuple[TableMeld, ...]
    dealer: int
    turn: int
    phase: Phase
    idle_turns: int
    reshuffles: int
    ended: Ending | None

    @classmethod
    def before_the_deal(cls, rules: Rules, players: int, dealer: int) -> "View":
        sizes, known = (0,) * players, ((),) * players
        return cls(rules, None, (), None, sizes, known, 0, (), (), dealer, dealer, Phase.DRAW, 0, 0, None)


class Round(NamedTuple):
    rules: Rules
    secret: str  # the only source of chance: see `shuffle`
    dealer: int
    turn: int
    hands: tuple[Cards, ...]  # each sorted
    known: tuple[Cards, ...]  # seen taken from the pile, and not seen played since
    stock: Cards  # top card first
    discard_pile: Cards  # top card last
    melds: tuple[TableMeld, ...] = ()
    phase: Phase = Phase.DRAW
    locked: Card | None = None  # what `no_throw_back` keeps from being discarded
    idle_turns: int = 0  # in a row, with no stock draw and no card played; this one included once it has drawn
    reshuffles: int = 0
    ended: Ending | None = None

    def view(self, seat: int | None = None) -> View:
        """Built from what the seat may know, never by taking secrets out."""
        return View(
            self.rules,
            seat,
            () if seat is None else self.hands[seat],
            # Whether a card is locked tells whether its twin was in the hand.
            self.locked if seat == self.turn else None,
            tuple(map(len, self.hands)),
            self.known,
            len(self.stock),
            self.discard_pile,
            self.melds,
            self.dealer,
            self.turn,
            self.phase,
            self.idle_turns,
            self.reshuffles,
            self.ended,
        )


def top_discard_bar(rules: Rules, idle_turns: int, players: int) -> str | None:
    """Why the top discard may be taken only to be played at once, if that is so."""
    if rules.must_use_top_discard:
        return "top"
    return "stalling" if idle_turns >= IDLE_TURNS_EACH * players else None


def may_pass(rules: Rules, stock_size: int) -> bool:
    return not stock_size and rules.empty_stock == "continue"
