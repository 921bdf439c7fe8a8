"""The API's exports as pages, which redirect a visitor to the login page instead of answering 401 in JSON."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from accounts.authentication import account
from accounts.services import clubs
from scoring import access
from scoring.exports import downloads


@require_safe
@login_required
def of_match(request: HttpRequest, id: UUID, kind: str) -> HttpResponse:
    user = account(request)
    return downloads.of_match(user, access.readable_match(user, id), kind)


@require_safe
@login_required
def of_club(request: HttpRequest, id: UUID, kind: str) -> HttpResponse:
    return downloads.of_club(clubs.membership(account(request), id).club, kind)
