"""Scoring a digital round, with the same code as a round at a real table."""

from collections.abc import Iterable

from rami.engine.state import Round, View
from rami.engine.table import TableMeld
from rami.rules import Card, Entry, Scored, melded_points, score_round


def scores(round_: Round) -> list[Scored]:
    """Each seat's score. A card counts for whoever played it, even if it lies in someone else's meld."""
    entries = [Entry(_groups(round_.melds, seat), hand, went_out=not hand) for seat, hand in enumerate(round_.hands)]
    return score_round(entries, round_.rules)


def points_on_table(view: View, seat: int) -> int:
    return melded_points((each.card for meld in view.melds for each in meld.cards if each.seat == seat), view.rules)


def _groups(melds: Iterable[TableMeld], seat: int) -> tuple[tuple[Card, ...], ...]:
    """The seat's cards on the table: a group for each meld that it put down, and one for each card it laid off."""
    groups: list[tuple[Card, ...]] = []
    for meld in melds:
        own = [each for each in meld.cards if each.seat == seat]
        groups.append(tuple(each.card for each in own if not each.laid_off))
        groups += [(each.card,) for each in own if each.laid_off]
    return tuple(filter(None, groups))
