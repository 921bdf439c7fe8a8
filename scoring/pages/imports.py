"""Importing score sheets: choose files, correct what was read, confirm, and perhaps undo.

The browser sends the files at each step, so that the server keeps nothing that was not confirmed.
"""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from rest_framework import serializers

from accounts import admission
from accounts.authentication import account, account_or_none
from accounts.services import users
from accounts.sessions import sign_in
from rami.api.exception_handler import error_body
from rami.problems import Conflict, Problem
from rami.web import rate_limits
from rami.web.body_limits import MOST_FILE_BYTES, FileTooLarge
from rami.web.decorators import action, public_page
from scoring.imports import service, undoing
from scoring.imports.options import ImportOptions, MapField, Options, SheetOptions
from scoring.pages import import_preview
from scoring.pages.history import chosen_club

MOST_LISTED = 10


class NoFile(Problem):
    code = "required"
    message = _("Choose a file first.")


class ExcerptOptions(SheetOptions):
    from_row = serializers.IntegerField(required=False)


class PageOptions(ImportOptions):
    per_file = MapField(ExcerptOptions(), "", numbered=True)


@public_page
def import_page(request: HttpRequest) -> HttpResponse:
    user = account_or_none(request)
    # With a club in the address, this is a member whose session has lapsed, and not a newcomer.
    if user is None and "club" in request.GET:
        return redirect_to_login(request.get_full_path())
    context: dict[str, Any] = {"most_bytes": MOST_FILE_BYTES, "too_big": FileTooLarge().detail}
    if request.method == "POST":
        try:
            outcome = _import_uploads(request)
        except (Problem, serializers.ValidationError) as error:
            context["refusal"] = error_body(error)["errors"][0]["detail"]
        else:
            if not outcome.dry_run and not outcome.refused:
                messages.success(request, _done(request, outcome))
                return redirect(reverse("history", query=request.GET))
            context |= import_preview.context(outcome)
    if user:
        club = chosen_club(request)
        context["club"] = club if user.memberships.count() > 1 else None
        context["past"] = undoing.recent(club)[:MOST_LISTED]
        context["is_owner"] = club.memberships.filter(user=user, is_owner=True).exists()
    return render(request, "scoring/import.html", context)


def _import_uploads(request: HttpRequest) -> service.Outcome:
    given = {name: request.POST[name] for name in PageOptions().get_fields() if request.POST.get(name)}
    options = Options.from_input(PageOptions.read(given))
    if not (uploads := request.FILES.getlist("file")):
        raise NoFile
    rate_limits.IMPORTS.spend(request)
    if not request.user.is_authenticated:
        # Old sheets may be the first thing that a newcomer brings.
        admission.admit_guest(request)
        sign_in(request, users.create_guest())
    return service.import_uploads(
        request, chosen_club(request), uploads, options, dry_run="confirm" not in request.POST
    )


def _done(request: HttpRequest, outcome: service.Outcome) -> str:
    created, updated = outcome.created, outcome.updated
    said = [ngettext("%(count)s match was imported.", "%(count)s matches were imported.", created) % {"count": created}]
    if updated:
        said = said if created else []
        said.append(
            ngettext("%(count)s match was updated.", "%(count)s matches were updated.", updated) % {"count": updated}
        )
    if not outcome.id:
        return " ".join(said)
    past = reverse("import", query=request.GET, fragment="past")
    return format_html('{} <a href="{}">{}</a>', " ".join(said), past, _("Undo…"))


@action
def undo(request: HttpRequest, id: UUID) -> HttpResponse:
    try:
        undoing.undo(id, account(request))
        messages.success(request, _("The import was undone."))
    except Conflict as problem:
        messages.error(request, str(problem.detail))
    return redirect(reverse("import", query=request.GET))
