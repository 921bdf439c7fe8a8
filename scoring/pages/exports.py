"""The API's exports as pages, which redirect a visitor to the login page instead of answering 401 in JSON."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse

from accounts.authentication import account
from accounts.services import clubs
from rami.problems import BadRequest
from rami.web.decorators import private_read
from scoring import access
from scoring.exports import downloads
from scoring.pages.period_form import PeriodForm


@private_read
def of_match(request: HttpRequest, id: UUID, kind: str) -> HttpResponse:
    user = account(request)
    return downloads.of_match(user, access.readable_match(user, id), kind)


@private_read
def of_club(request: HttpRequest, id: UUID, kind: str) -> HttpResponse:
    club, period = clubs.membership(account(request), id).club, PeriodForm(request.GET)
    if not period.is_valid():
        raise BadRequest
    return downloads.of_club(club, kind, period.chosen)
