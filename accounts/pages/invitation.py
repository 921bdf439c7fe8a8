"""Inviting someone to a club, and accepting."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from accounts import admission
from accounts.authentication import account, account_or_none
from accounts.pages.forms import NameForm
from accounts.services import clubs, users
from accounts.sessions import sign_in
from rami.web.decorators import action, public_page
from rami.web.forms import posted


@action
def invite(request: HttpRequest, id: UUID) -> HttpResponse:
    clubs.invite(account(request), id)
    return redirect("club", id)


@action
def revoke(request: HttpRequest, id: UUID, invitation: UUID) -> HttpResponse:
    get_object_or_404(clubs.owned_club(account(request), id).invitations, pk=invitation).delete()
    messages.success(request, _("Invitation revoked. Those who already joined stay."))
    return redirect("club", id)


@public_page
def join(request: HttpRequest, secret: str) -> HttpResponse:
    club = clubs.find_invitation(secret).club
    user = account_or_none(request)
    form = NameForm(posted(request))
    if not form.is_valid():
        return render(request, "accounts/invitation.html", {"form": form, "club": club})
    if user:
        clubs.accept_invitation(user, secret)
        if name := form.cleaned_data["name"]:
            users.change(user, {"name": name})
    else:
        admission.admit_guest(request, invited=True)
        sign_in(request, users.create_invited_guest(secret, form.cleaned_data["name"]))
    messages.success(request, _("Welcome to the club. Its matches are now yours too."))
    return redirect("home")
