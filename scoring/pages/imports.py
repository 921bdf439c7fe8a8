"""Importing a score sheet: choose a file, look at what was read, confirm.

The browser sends the file at each step, so that the server keeps nothing that was not confirmed.
"""

from collections import Counter
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from accounts import admission
from accounts.authentication import account_or_none
from accounts.services import users
from accounts.sessions import sign_in
from rami.problems import Problem
from rami.web import rate_limits
from rami.web.body_limits import FileTooLarge
from rami.web.decorators import public_page
from rami.web.forms import posted
from scoring.imports import service
from scoring.imports.options import MOST_BYTES, Options, split_names
from scoring.imports.parsed import ParsedMatch
from scoring.pages.history import chosen_club

MOST_SHOWN = 20


def _choice(label: Any, **choices: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, required=False, choices=[("", _("Work it out")), *choices.items()])


class OptionsForm(forms.Form):
    scores = _choice(_("The figures are"), rounds=_("Each round's score"), running=_("Running totals"))
    last_row = _choice(_("The last row is"), round=_("A round"), totals=_("The totals"))
    date_order = _choice(_("Dates are written"), day_first=_("Day first"), month_first=_("Month first"))
    ignore_totals = forms.BooleanField(label=_("Trust the rounds over the totals"), required=False)
    players = forms.CharField(label=_("The players, with commas between"), required=False, max_length=2000)
    ignore = forms.CharField(label=_("Columns to leave out, by name or letter"), required=False, max_length=2000)
    sheet = forms.CharField(label=_("Sheet of the workbook"), required=False, max_length=100)
    encoding = forms.CharField(label=_("Text encoding"), required=False, max_length=40)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        # Messages are shared with the API, and call each option and choice by its name there.
        for name, field in self.fields.items():
            values = [value for value, _label in getattr(field, "choices", []) if value]
            field.help_text = f"{name}: {' / '.join(values)}" if values else name

    def options(self) -> Options:
        lists: dict[str, Any] = {name: split_names(self.cleaned_data[name]) for name in ("players", "ignore")}
        return Options(**self.cleaned_data | lists)


@public_page
def import_page(request: HttpRequest) -> HttpResponse:
    form = OptionsForm(posted(request))
    context: dict[str, Any] = {"most_bytes": MOST_BYTES, "too_big": FileTooLarge().detail}
    raised: list[dict[str, Any]] = []
    if form.is_valid():
        try:
            outcome = _import_upload(request, form.options())
        except Problem as problem:
            context["refusal"], raised = problem.detail, [problem.facts]
        else:
            if not outcome.dry_run:
                done = ngettext("%(count)s match was imported.", "%(count)s matches were imported.", outcome.created)
                messages.success(request, done % {"count": outcome.created})
                return redirect(reverse("history", query=request.GET))
            context |= _preview(outcome)
            raised = [warning["meta"] for warning in outcome.warnings]
    # An option comes forward when a message points to it, and stays there while it is set.
    forward = {facts.get("option") for facts in raised} | set(form.changed_data if form.is_bound else ())
    context["asked"] = [field for field in form if field.name in forward]
    context["others"] = [field for field in form if field.name not in forward]
    user = account_or_none(request)
    context["club"] = chosen_club(request) if user and user.memberships.count() > 1 else None
    return render(request, "scoring/import.html", context)


class NoFile(Problem):
    code = "required"
    message = _("Choose a file first.")


def _import_upload(request: HttpRequest, options: Options) -> service.ImportResult:
    upload = request.FILES.get("file")
    if upload is None:
        raise NoFile
    if len(raw := upload.read()) > MOST_BYTES:
        raise FileTooLarge
    rate_limits.IMPORTS.spend(request)
    if not request.user.is_authenticated:
        # Old sheets may be the first thing that a newcomer brings.
        admission.admit_guest(request)
        sign_in(request, users.create_guest())
    return service.import_file(chosen_club(request), raw, options, dry_run="confirm" not in request.POST)


def _preview(outcome: service.ImportResult) -> dict[str, Any]:
    overall: Counter[str] = Counter()
    for match in outcome.matches:
        overall.update(_totals(match))
    return {
        "outcome": outcome,
        "rounds": sum(len(match.rounds) for match in outcome.matches),
        "overall": list(overall.items()),
        "shown": [(match, list(_totals(match).items())) for match in outcome.matches[:MOST_SHOWN]],
        "not_shown": max(0, len(outcome.matches) - MOST_SHOWN),
    }


def _totals(match: ParsedMatch) -> dict[str, int]:
    return {match.seats[number].name: total for number, total in match.totals().items()}
