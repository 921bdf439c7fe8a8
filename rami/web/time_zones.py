"""Pages are drawn in the browser's time zone, which every-page.js puts in a cookie. The API takes `tz` instead."""

from contextlib import suppress

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from rami.text import dates
from rami.web.middleware import GetResponse

COOKIE = "rami_zone"


def use_browsers_zone(get_response: GetResponse) -> GetResponse:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        zone = None
        if COOKIE in request.COOKIES and not request.path_info.startswith("/api/"):
            with suppress(ValidationError):
                zone = dates.read_zone(request.COOKIES[COOKIE])
        with timezone.override(zone):
            return get_response(request)

    return middleware
