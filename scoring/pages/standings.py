"""A club's leaderboard and records."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.authentication import account
from accounts.services import clubs
from rami.web.decorators import private_read
from scoring.stats import figures, records


@private_read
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
