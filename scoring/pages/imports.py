"""Importing a score sheet: choose a file, look at what was read, confirm.

The browser sends the file at each step, so that the server keeps nothing that was not confirmed.
"""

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
from rami.web.body_limits import MOST_FILE_BYTES, FileTooLarge
from rami.web.decorators import public_page
from rami.web.forms import posted
from scoring.imports import service
from scoring.imports.options import OPTIONS, Option, Options
from scoring.pages.history import chosen_club

MOST_SHOWN = 20


class OptionsForm(forms.Form):
    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.fields.update({name: _field(name, option) for name, option in OPTIONS.items()})


def _field(name: str, option: Option) -> forms.Field:
    # The importer's messages use the API's names for options and choices, so the help text gives those names.
    api_names = f"{name}: {' / '.join(option.choices)}" if option.choices else name
    common: dict[str, Any] = {"label": option.label, "required": False, "help_text": api_names}
    if option.is_switch:
        return forms.BooleanField(**common)
    if option.choices:
        return forms.ChoiceField(choices=[("", _("Work it out")), *option.choices.items()], **common)
    return forms.CharField(max_length=option.max_length, **common)


@public_page
def import_page(request: HttpRequest) -> HttpResponse:
    form = OptionsForm(posted(request))
    context: dict[str, Any] = {"most_bytes": MOST_FILE_BYTES, "too_big": FileTooLarge().detail}
    raised: list[dict[str, Any]] = []
    if form.is_valid():
        try:
            outcome = _import_upload(request, Options.from_input(form.cleaned_data))
        except Problem as problem:
            context["refusal"], raised = problem.detail, [problem.facts]
        else:
            if not outcome.dry_run:
                done = ngettext("%(count)s match was imported.", "%(count)s matches were imported.", outcome.created)
                messages.success(request, done % {"count": outcome.created})
                return redirect(reverse("history", query=request.GET))
            context |= _preview(outcome)
            raised = [warning["meta"] for warning in outcome.warnings]
    # Options are folded away, except those that a message points to and those that are set.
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
    if len(raw := upload.read()) > MOST_FILE_BYTES:
        raise FileTooLarge
    rate_limits.IMPORTS.spend(request)
    if not request.user.is_authenticated:
        # Old sheets may be the first thing that a newcomer brings.
        admission.admit_guest(request)
        sign_in(request, users.create_guest())
    return service.import_upload(request, chosen_club(request), raw, options, dry_run="confirm" not in request.POST)


def _preview(outcome: service.ImportResult) -> dict[str, Any]:
    return {
        "outcome": outcome,
        "rounds": outcome.rounds,
        "overall": list(outcome.totals().items()),
        "shown": [(match, list(match.totals_by_name().items())) for match in outcome.matches[:MOST_SHOWN]],
        "not_shown": max(0, len(outcome.matches) - MOST_SHOWN),
    }
