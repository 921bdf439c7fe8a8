"""The leaderboard as the pages show it: sorted by the chosen figure, with places."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django_stubs_ext import StrOrPromise

from scoring.stats.figures import Figures
from scoring.templatetags.figures import figure


@dataclass(frozen=True)
class Order:
    label: StrOrPromise
    # The figure to sort by, which is None for a player who has no place yet. Then any that break a tie.
    key: Callable[[Figures], tuple[float | None, ...]]
    decimals: int = 0


ORDERS = {
    "wins": Order(gettext_lazy("Wins"), lambda own: (own.wins if own.matches else None, own.total)),
    "total": Order(gettext_lazy("Total"), lambda own: (own.total if own.matches else None, own.wins)),
    "average": Order(gettext_lazy("Average"), lambda own: (own.average_round,), decimals=1),
    "rating": Order(gettext_lazy("Rating"), lambda own: (own.rating, own.wins)),
}


@dataclass
class Line:
    figures: Figures
    place: int | None
    value: str
    details: str


def lines(players: Sequence[Figures], sort: str) -> list[Line]:
    """Best first. Players who are level share a place."""
    order = ORDERS[sort]
    placed = sorted((own for own in players if order.key(own)[0] is not None), key=order.key, reverse=True)
    unplaced = sorted((own for own in players if order.key(own)[0] is None), key=lambda own: (-own.total, -own.points))
    places: dict[tuple[float | None, ...], int] = {}
    for place, own in enumerate(placed, 1):
        places.setdefault(order.key(own), place)
    return [
        Line(own, places.get(order.key(own)), figure(order.key(own)[0], order.decimals), _details(own, sort))
        for own in placed + unplaced
    ]


def _details(own: Figures, sort: str) -> str:
    parts = []
    if own.matches:
        wins = ngettext("%(wins)s win in %(matches)s", "%(wins)s wins in %(matches)s", own.wins)
        parts.append(wins % {"wins": own.wins, "matches": own.matches})
    if own.matches and sort != "total":
        parts.append(_("total %(points)s") % {"points": figure(own.total)})
    if own.rounds and sort != "average":
        parts.append(_("%(points)s a round") % {"points": figure(own.average_round)})
    return " · ".join(parts)
