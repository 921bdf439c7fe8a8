"""A club's leaderboard and records."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.authentication import account
from accounts.services import clubs
from scoring.stats import figures, records


@require_safe
@never_cache
@login_required
def standings(request: HttpRequest, id: UUID) -> HttpResponse:
    club = clubs.membership(account(request), id).club
    leaderboard = figures.leaderboard(club)
    listed = {each.player.pk for each in leaderboard}
    context = {
        "club": club,
        "leaderboard": leaderboard,
        "records": records.of_club(club),
        "yet_to_play": [player for player in club.players.order_by("name_key") if player.pk not in listed],
    }
    return render(request, "scoring/standings.html", context)
