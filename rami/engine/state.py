"""A round in progress, and what one seat may know of it. Both are immutable."""

from enum import StrEnum
from typing import NamedTuple

from rami.engine.table import TableMeld
from rami.rules import Card, Rules

Cards = tuple[Card, ...]

# After this many turns each with no stock draw or card played, the top discard can be taken only to be played at once.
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
    discarder: int | None = None
    round_number: int = 1  # in its match, for a bot to tell how many are left

    @classmethod
    def before_the_deal(cls, rules: Rules, players: int, dealer: int) -> "View":
        sizes, known = (0,) * players, ((),) * players
        return cls(rules, None, (), None, sizes, known, 0, (), (), dealer, dealer, Phase.DRAW, 0, 0, None)


class Round(NamedTuple):
    rules: Rules
    secret: str  # seeds the deal and every reshuffle: see `deck.shuffle`
    dealer: int
    turn: int
    hands: tuple[Cards, ...]  # each sorted
    known: tuple[Cards, ...]  # for each seat, the cards that everyone saw it take from the pile and that it still holds
    stock: Cards  # top card first
    discard_pile: Cards  # top card last
    melds: tuple[TableMeld, ...] = ()
    phase: Phase = Phase.DRAW
    locked: Card | None = None  # what `no_throw_back` keeps from being discarded
    idle_turns: int = 0  # turns in a row with no stock draw or card played; counts the current one after its draw
    reshuffles: int = 0
    ended: Ending | None = None
    discarder: int | None = None  # who made the last discard; nobody made the card that is turned up at the deal

    def view(self, seat: int | None = None, round_number: int = 1) -> View:
        """What `seat` may know. Only chosen fields are copied, so a new secret field cannot leak by default."""
        return View(
            self.rules,
            seat,
            () if seat is None else self.hands[seat],
            # Hidden from the others: it would tell them whether the hand already held a copy of that card.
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
            self.discarder,
            round_number,
        )


def top_discard_bar(rules: Rules, idle_turns: int, players: int) -> str | None:
    """Why the top discard must be played at once if taken ("top" or "stalling"), or None if it may be kept."""
    if rules.must_use_top_discard:
        return "top"
    return "stalling" if idle_turns >= IDLE_TURNS_EACH * players else None


def call_bar(table: Round | View, seat: int) -> str | None:
    """Why this seat may not call "Rummy!" now, whatever the pile holds, or None if it may."""
    if not table.rules.call_rummy:
        return "off"
    if table.discarder is None:
        return "no_discard"
    if table.phase is not Phase.DRAW:
        return "too_late"
    return "own_discard" if seat == table.discarder else None


def may_pass(rules: Rules, stock_size: int) -> bool:
    return not stock_size and rules.empty_stock == "continue"
