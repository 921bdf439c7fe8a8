"""Refusals made outside any view."""

from django.http import HttpRequest, HttpResponse, JsonResponse

from rami.web.errors import error_body
from rami.web.problems import BadRequest, Forbidden, NotFound, Problem, ServerError


def refuse(request: HttpRequest, problem: Problem) -> HttpResponse:
    return JsonResponse(error_body(problem), status=problem.status_code)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, BadRequest())


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, Forbidden())


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, NotFound())


def server_error(request: HttpRequest) -> HttpResponse:
    return refuse(request, ServerError())
