"""Refusals made outside the API's views: JSON for programs, a page for people."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext_lazy as _

from rami.web.errors import error_body
from rami.web.problems import BadRequest, Forbidden, NotFound, Problem, ServerError

TITLES = {403: _("Not allowed"), 404: _("Nothing here"), 500: _("A misdeal on our side")}
OTHER_TITLE = _("That did not work")


class StaleForm(Forbidden):
    code = "csrf_failed"
    message = _("This form is out of date, or cookies are blocked. Go back, reload the page and try again.")


def refuse(request: HttpRequest, problem: Problem) -> HttpResponse:
    status = problem.status_code
    if request.path_info.startswith("/api/"):
        return JsonResponse(error_body(problem), status=status)
    context = {"status": status, "title": TITLES.get(status, OTHER_TITLE), "detail": problem.detail}
    # Without the request, whose user and messages come from a database that may be what failed.
    return HttpResponse(render_to_string("failure.html", context), status=status)


class ProblemMiddleware(MiddlewareMixin):
    """Lets a page call a service and leave its refusal uncaught."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return refuse(request, exception) if isinstance(exception, Problem) else None


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refuse(request, StaleForm())


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, BadRequest())


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, Forbidden())


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, NotFound())


def server_error(request: HttpRequest) -> HttpResponse:
    return refuse(request, ServerError())
