"""A club's leaderboard and records, for its members or the holder of a link."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.authentication import account
from accounts.models import Club
from accounts.services import clubs
from rami.text import names
from rami.web.decorators import private_read, public_read
from scoring.pages import leaderboard
from scoring.pages.period_form import PeriodForm, earlier_years
from scoring.services import standings_links
from scoring.stats import figures

# Sent by standings.js, which keeps the page up to date and needs only the figures.
REFRESH_HEADER = "X-Refresh"


@private_read
def standings(request: HttpRequest, id: UUID) -> HttpResponse:
    club = clubs.membership(account(request), id).club
    return _page(request, "scoring/standings.html", chosen_standings(request, club) | {"is_member": True})


@public_read
def linked_standings(request: HttpRequest, secret: str) -> HttpResponse:
    return _page(request, "scoring/linked_standings.html", chosen_standings(request, standings_links.find(secret).club))


def _page(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    if REFRESH_HEADER in request.headers:
        return render(request, "scoring/standings_figures.html", context)
    return render(request, template, context | {"years": earlier_years(context["club"].pk)})


def chosen_standings(request: HttpRequest, club: Club) -> dict[str, Any]:
    """The standings that the query asks for: its period, its `sort`, and whether `archived` players are shown."""
    period = PeriodForm(request.GET)
    if not period.is_valid():
        return {"club": club, "period": period}
    found = figures.standings(club, period.chosen)
    sort = request.GET.get("sort", "")
    if sort not in leaderboard.ORDERS:
        # Ratings are of all time, so they would say little about a period. Nor do wins, until a match has ended.
        in_a_period = "wins" if any(each.matches for each in found.leaderboard) else "average"
        sort = in_a_period if period.query else "rating"
    # A period keeps all who played in it, or archiving someone would change who won a past year.
    everyone = "archived" in request.GET or bool(period.query)
    shown = [each for each in found.leaderboard if everyone or not each.player.archived]
    idle = [] if period.query else sorted(found.idle, key=names.alphabetical)
    yet_to_play = [player for player in idle if everyone or not player.archived]
    return {
        "club": club,
        "period": period,
        "sort": sort,
        "orders": leaderboard.ORDERS,
        "order": leaderboard.ORDERS[sort],
        "lines": leaderboard.lines(shown, sort),
        "records": found.records,
        "yet_to_play": yet_to_play,
        "left_out": len(found.leaderboard) + len(idle) - len(shown) - len(yet_to_play),
    }
