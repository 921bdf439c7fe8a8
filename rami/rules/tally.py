"""Scoring a round. The players enforce the rules themselves: only an impossible or ambiguous round is refused."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from rami.rules.aces import Table
from rami.rules.cards import JOKER, Card, Suit
from rami.rules.melds import SHORTEST_MELD, require_meld
from rami.rules.points import hand_points, melded_points
from rami.rules.refusal import Refusal
from rami.rules.rulesets import Rules

HIGHEST_SCORE = 9_999


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's round: cards, or a typed score, or sitting out."""

    melded: tuple[tuple[Card, ...], ...] = ()
    hand: tuple[Card, ...] = ()
    typed: int | None = None
    sat_out: bool = False
    went_out: bool = False

    @property
    def has_cards(self) -> bool:
        return self.typed is None and not self.sat_out


@dataclass(frozen=True, slots=True)
class Scored:
    """An entry and what it is worth. Card points are None where no cards were given."""

    entry: Entry
    score: int
    melded_points: int | None = None
    hand_points: int | None = None


def score_round(entries: Sequence[Entry], rules: Rules) -> list[Scored]:
    """Score each entry: its melded points less the points in hand.

    A refusal holds the index of the `entry` at fault, and its `field`.
    """
    _check_copies(entries, rules)
    _check_melds(entries)
    table = Table([group for entry in entries for group in entry.melded])
    out = _who_went_out(entries)
    scored = []
    for index, entry in enumerate(entries):
        with _blaming(index, "melded"):
            scored.append(_score(replace(entry, went_out=index == out), table, rules))
    return scored


@contextmanager
def _blaming(entry: int, field: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise refusal.at(entry=entry, field=field) from None


def _score(entry: Entry, table: Table, rules: Rules) -> Scored:
    if not entry.has_cards:
        return Scored(entry, entry.typed or 0)
    groups = entry.melded if rules.low_ace == rules.high_ace else map(table.mark_aces, entry.melded)
    melded = sum(melded_points(group, rules) for group in groups)
    in_hand = hand_points(entry.hand, rules)
    bonus = rules.going_out_bonus if entry.went_out else 0
    return Scored(entry, melded - in_hand + bonus, melded, in_hand)


def _check_melds(entries: Sequence[Entry]) -> None:
    for index, entry in enumerate(entries):
        with _blaming(index, "melded"):
            for group in entry.melded:
                if len(group) >= SHORTEST_MELD:
                    require_meld(group)


def _check_copies(entries: Sequence[Entry], rules: Rules) -> None:
    seen: Counter[Card] = Counter()
    for index, entry in enumerate(entries):
        melded = [card for group in entry.melded for card in group]
        for field, cards in (("melded", melded), ("hand", entry.hand)):
            with _blaming(index, field):
                for card in cards:
                    count_copy(card, seen, rules, len(entries))


def count_copy(card: Card, seen: Counter[Card], rules: Rules, players: int) -> None:
    """Count a card in `seen`. Refuses it if the decks do not hold that many of that card, rank or joker."""
    decks = rules.decks_for(players)
    limits = {JOKER: ("joker", rules.jokers_for(players))} if card.joker else {}
    if card.suit and not card.joker:
        limits[card.plain] = ("card", decks)
    if not card.joker:
        limits[Card(card.rank)] = ("rank", decks * len(Suit))
    for counted, (reason, limit) in limits.items():
        seen[counted] += 1
        if seen[counted] > limit:
            raise Refusal("too_many_copies", reason=reason, card=str(counted), limit=limit, decks=decks)


def _who_went_out(entries: Sequence[Entry]) -> int | None:
    """The index of the entry marked `went_out`, or else of the only one with an empty hand, or else None."""
    flagged = [index for index, entry in enumerate(entries) if entry.went_out]
    if len(flagged) > 1:
        raise Refusal("several_went_out", entry=flagged[1], field="went_out")
    for index in flagged:
        if entries[index].hand:
            raise Refusal("went_out_with_cards", entry=index, field="hand")
        return index
    empty = [index for index, entry in enumerate(entries) if entry.has_cards and not entry.hand]
    return empty[0] if len(empty) == 1 else None
