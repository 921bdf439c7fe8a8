"""The one shape that every API error takes."""

from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from drf_standardized_errors.formatter import ExceptionFormatter, flatten_errors
from drf_standardized_errors.handler import ExceptionHandler
from rest_framework import exceptions, status
from rest_framework.response import Response

from rami.problems import BadRequest, NotFound, Problem, ServerError
from rami.problems.outages import Busy, outage

MOST_ERRORS = 20
LONGEST_DETAIL = 500


class NotJSON(Problem):
    status_code = 415
    code = "unsupported_media_type"
    message = gettext_lazy("Send JSON, with the header “Content-Type: application/json”.")


class Handler(ExceptionHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
        if isinstance(exc, Http404):
            return NotFound()
        if isinstance(exc, SuspiciousOperation):
            return BadRequest()
        if isinstance(exc, exceptions.UnsupportedMediaType):
            return NotJSON()
        if isinstance(exc, exceptions.NotAuthenticated):
            advice = _("Log in, or send “Authorization: Bearer TOKEN”. POST /api/v1/auth/guest/ gives a token.")
            exc.detail = exceptions.ErrorDetail(advice, exc.default_code)
        return super().convert_known_exceptions(exc)

    def convert_unhandled_exceptions(self, exc: Exception) -> exceptions.APIException:
        return exc if isinstance(exc, exceptions.APIException) else outage(exc) or ServerError()

    def report_exception(self, exc: exceptions.APIException, response: Response) -> None:
        """Being busy, or lacking a feature that the host left out, is no fault that needs a traceback."""
        if exc.status_code != status.HTTP_501_NOT_IMPLEMENTED and not isinstance(exc, Busy):
            super().report_exception(exc, response)


class Formatter(ExceptionFormatter):
    def run(self) -> dict[str, Any]:
        return error_body(self.exc)


def error_body(exc: exceptions.APIException) -> dict[str, Any]:
    if isinstance(exc, Problem):
        errors = [{"code": exc.code, "detail": str(exc.detail), "attr": exc.attr, "meta": exc.facts}]
    else:
        errors = [_field_error(e.code, e.detail, e.attr) for e in flatten_errors(exc.detail)[:MOST_ERRORS]]
    kind = "server_error" if exc.status_code >= 500 else "client_error"
    return {"type": "validation_error" if exc.status_code == 400 else kind, "errors": errors}


def _field_error(code: str, detail: str, attr: str | None) -> dict[str, Any]:
    """One error item, with the field's name put in front: DRF's messages only say "this field"."""
    if len(detail) > LONGEST_DETAIL:
        detail = detail[:LONGEST_DETAIL] + "…"
    path = [part for part in (attr or "").split(".") if part not in ("", "non_field_errors")]
    if not path:
        return {"code": code, "detail": detail, "attr": None, "meta": {}}
    attr = ".".join(path)
    field = next((part for part in reversed(path) if not part.isdigit()), attr)
    detail = _("%(subject)s: %(message)s") % {"subject": attr, "message": detail}
    return {"code": code, "detail": detail, "attr": attr, "meta": {"field": field}}
