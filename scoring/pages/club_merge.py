"""The club page's form that merges it into another club."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.authentication import account
from rami.problems import BadRequest
from rami.web.decorators import action
from scoring.services import club_merge


class MergeForm(forms.Form):
    into = forms.UUIDField()


@action
def merge_club(request: HttpRequest, id: UUID) -> HttpResponse:
    form = MergeForm(request.POST)
    if not form.is_valid() or form.cleaned_data["into"] == id:
        raise BadRequest
    doubles = club_merge.merge(account(request), id, form.cleaned_data["into"])
    messages.success(request, _("The two clubs are now one."))
    if doubles:
        said = ngettext(
            "%(count)s match was in both, and counts once.", "%(count)s matches were in both, and count once.", doubles
        )
        messages.info(request, said % {"count": doubles})
    return redirect("club", form.cleaned_data["into"])
