"""A club's past matches, newest first."""

import re
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from accounts.authentication import account
from accounts.models import Club
from accounts.services import clubs
from rami.problems import NotFound
from rami.text import names
from rami.web.decorators import private_read
from scoring.api.filters import MatchFilter
from scoring.models import Mode, Status
from scoring.pages import charts
from scoring.pages.period_form import PeriodForm
from scoring.queries import scoresheet, sides
from scoring.queries.history import History
from scoring.services.players import as_id

PAGE_SIZE = 20
FILTERS = ("player", "status", "mode")


@private_read
def history(request: HttpRequest) -> HttpResponse:
    user = account(request)
    club = chosen_club(request)
    chosen = {name: value for name in FILTERS if (value := request.GET.get(name))}
    # Not filtered by `club`, which would leave out other clubs' digital games that this club's players joined.
    form = _checked(MatchFilter(chosen).form, club)
    period = PeriodForm(request.GET)
    before = request.GET.get("before", "")
    if not re.fullmatch("[0-9a-f]*", before):
        form.add_error(None, _("This page of the history does not exist."))
    count, sheets = 0, []
    if not (refused := bool(form.errors or period.errors)):
        found = History.of_club(club.pk).narrowed(**form.cleaned_data, period=period.chosen)
        count = found.all().count()
        sheets = list(scoresheet.read_many((found.before(before) if before else found).newest(PAGE_SIZE + 1)))
    context = {
        "club": club,
        "other_clubs": clubs.clubs_of(user).exclude(pk=club.pk).order_by("sort_key"),
        "form": form,
        "period": period,
        "refused": refused,
        "filtered": bool(chosen or period.query or refused),
        "applied": [] if refused else _applied(form, chosen),
        "count": count,
        "cards": [_card(sheet) for sheet in sheets[:PAGE_SIZE]],
        "before": before,
        "older": sheets[PAGE_SIZE - 1].match.sort_key if len(sheets) > PAGE_SIZE else None,
    }
    return render(request, "scoring/history.html", context)


def chosen_club(request: HttpRequest) -> Club:
    user, named = account(request), request.GET.get("club")
    if not named:
        return user.default_club
    if club_id := as_id(named):
        return clubs.membership(user, club_id).club
    raise NotFound


def _checked(form: forms.Form, club: Club) -> forms.Form:
    """Add labels and menus to the API's filter form, validate it, and return it."""
    players = {str(each.pk): each.name for each in sorted(club.players.all(), key=names.alphabetical)}
    menus: dict[str, dict[str, str]] = {
        "player": {"": _("Everyone"), **players},
        "status": {"": _("Any"), Status.PLAYING: _("In progress"), Status.FINISHED: _("Finished")},
        "mode": {"": _("Any"), Mode.TABLE: _("At the table"), Mode.DIGITAL: _("Digital")},
    }
    labels = {"player": _("Player"), "status": _("Status"), "mode": _("Mode")}
    off_the_menu = _("That is not one of the choices. Pick one from the list.")
    for name, label in labels.items():
        field = form.fields[name]
        field.label, field.help_text = label, ""
        field.widget = forms.Select(choices=list(menus[name].items()))
        field.error_messages = {**field.error_messages, "invalid": off_the_menu, "invalid_choice": off_the_menu}
    form.full_clean()
    if (player := form.cleaned_data.get("player")) and str(player) not in players:
        form.add_error("player", off_the_menu)
    return form


def _applied(form: forms.Form, chosen: dict[str, Any]) -> list[Any]:
    """The labels of the chosen menu options, to show while the filters are collapsed."""
    menus = {name: widget for name in chosen if isinstance(widget := form.fields[name].widget, forms.Select)}
    return [dict(menu.choices)[str(form.cleaned_data[name])] for name, menu in menus.items()]


def _card(sheet: scoresheet.Scoresheet) -> dict[str, Any]:
    return {
        "match": sheet.match,
        "sides": [(side, charts.colour(side.number)) for side in sides.best_first(sheet.seats)],
        "chart": charts.running_totals(sheet),
    }
