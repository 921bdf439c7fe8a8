"""How much a request may carry."""

from django.http import HttpRequest, HttpResponseBase

from rami.web.failures import refuse
from rami.web.middleware import GetResponse
from rami.web.problems import TooLarge

MOST_BYTES = 256 * 1024


def body_limit(path: str) -> int:
    return MOST_BYTES


def refuse_large_bodies(get_response: GetResponse) -> GetResponse:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        limit = body_limit(request.path)
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length) > limit:
            return refuse(request, TooLarge(limit=limit, kib=limit // 1024))
        return get_response(request)

    return middleware
