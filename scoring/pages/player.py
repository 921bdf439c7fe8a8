"""One player's figures, and what can be changed about them."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from accounts.authentication import account
from rami.web.decorators import action, private_page
from rami.web.forms import showing_problems
from scoring import access
from scoring.models import Player
from scoring.pages import charts
from scoring.pages.period_form import PeriodForm, earlier_years
from scoring.pages.player_forms import LinkForm, MergeForm, RenameForm
from scoring.services import own_players, player_merge, players
from scoring.stats import profiles


@private_page
def player_page(request: HttpRequest, id: UUID) -> HttpResponse:
    user = account(request)
    visible = access.visible_players(user).select_related("club", "user").prefetch_related("club__players")
    player = get_object_or_404(visible, pk=id)
    rename = RenameForm(request.POST, name=player.name)
    link = LinkForm(request.POST, player, user)
    merge = MergeForm(request.POST or request.GET, player)
    if rename.is_valid():
        with showing_problems(request, rename):
            players.rename(player, rename.cleaned_data["name"])
            return _done(request, player, _("Name saved."))
        # Reload, or the page would show the name that was refused.
        player.refresh_from_db()
    elif link.is_valid():
        with showing_problems(request, link):
            players.link_account(user, player, link.cleaned_data["user"])
            return _done(request, player, _("Account linked.") if player.user_id else _("No account is linked."))
    elif merge.is_valid():
        with showing_problems(request, merge):
            return _merge(request, player, merge.cleaned_data["into"])
    context: dict[str, Any] = {"player": player, "rename": rename, "link": link, "merge": merge}
    context["namesake"] = own_players.namesake_of_numbered(player) if player.user_id == user.pk else None
    return render(request, "scoring/player.html", context | _figures(player, PeriodForm(request.GET)))


@action
def archive(request: HttpRequest, id: UUID) -> HttpResponse:
    player = get_object_or_404(access.visible_players(account(request)), pk=id)
    players.set_archived(player, "archive" in request.POST)
    return redirect("player", id)


def _done(request: HttpRequest, player: Player, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("player", player.pk)


def _merge(request: HttpRequest, player: Player, into: UUID) -> HttpResponse:
    if "into" not in request.POST:
        return render(request, "scoring/player_merge.html", {"merge": player_merge.preview(player, into)})
    return _done(request, player_merge.merge(player, into).into, _("The two players are now one."))


def _figures(player: Player, period: PeriodForm) -> dict[str, Any]:
    choice = {"period": period, "years": earlier_years(player.club_id)}
    if not period.is_valid():
        return choice
    profile = profiles.of(player, period.chosen)
    points = profile.rating_history
    ratings = [point.rating for point in points]
    return choice | {
        "profile": profile,
        "met_bots": any(record.matches for record in profile.against_bots),
        "chart": charts.rating(ratings),
        "peak": max(ratings, default=None),
        "span": [point.day for point in points[:1] + points[-1:]],
    }
