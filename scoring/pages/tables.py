"""The page where one ticks who has come, and gets tonight's tables."""

from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.authentication import account
from accounts.models import Club
from accounts.services import clubs
from rami.text import names
from rami.web.decorators import action, private_page
from rami.web.forms import NameField, posted, showing_problems
from scoring.models import Seat
from scoring.pages.forms import name_input
from scoring.pages.house_rules import RulesForm
from scoring.queries import habits, scoresheet
from scoring.services import players, tables

MOST_LISTED = 40


class DrawForm(forms.Form):
    newcomer = NameField(label=_("Find or add someone"), required=False, widget=name_input())

    def clean_newcomer(self) -> Any:
        name, adding = self.cleaned_data["newcomer"], "add" in self.data
        if adding and not name:
            raise forms.ValidationError(gettext("Type a name."))
        if name and not adding:
            message = gettext("“%(name)s” is typed here, but not ticked. Tap Add, or empty this field.")
            raise forms.ValidationError(message % {"name": name})
        return name


def _ids(values: list[str]) -> list[UUID]:
    return list(dict.fromkeys(filter(None, map(players.as_id, values))))


@private_page
def tables_page(request: HttpRequest, id: UUID) -> HttpResponse:
    user = account(request)
    club = clubs.membership(user, id).club
    form = DrawForm(posted(request))
    rules_form = RulesForm(posted(request), rules=habits.last_rules(id))
    here = _ids(request.POST.getlist("here"))
    if form.is_valid() and rules_form.is_valid():
        with showing_problems(request, form):
            if not (name := form.cleaned_data["newcomer"]):
                tables.draw(user, id, here, rules_form.cleaned_data)
                return redirect("tables", id)
            here.append(players.add_player(club, name, "newcomer")[0].pk)
            form = DrawForm()
            form.fields["newcomer"].widget.attrs["autofocus"] = True
    context = {"club": club, "form": form, "rules_form": rules_form, "house_rules": rules_form.summary()}
    return render(request, "scoring/tables.html", context | _evening(club, here if request.POST else None))


def _evening(club: Club, here: list[UUID] | None) -> dict[str, Any]:
    """Until someone ticks, those who have played tonight are taken to be here still."""
    begun = tables.tonight(club.pk)
    seats = Seat.objects.filter(match__in=begun, left=False)
    busy = set(seats.filter(match__ended="", match__deleted_at=None).values_list("player", flat=True))
    ticked = set(seats.values_list("player", flat=True) if here is None else here)
    people = sorted(club.players.filter(Q(archived=False) | Q(pk__in=ticked)), key=names.alphabetical)
    listed = list(scoresheet.with_seats(begun.present()).order_by("-sort_key")[:MOST_LISTED])[::-1]
    return {
        "people": [(player, player.pk in ticked) for player in people if player.pk not in busy],
        "playing": [match for match in listed if not match.ended],
        "finished": [match for match in listed if match.ended],
        "not_begun": tables.not_begun(club.pk).values_list("pk", flat=True)[:MOST_LISTED],
        "known_players": habits.known_players(club.pk),
    }


@action
def call_off(request: HttpRequest, id: UUID) -> HttpResponse:
    user = account(request)
    tables.call_off(user, clubs.membership(user, id).club_id, _ids(request.POST.getlist("match")))
    return redirect("tables", id)
