"""Small changes to how Django treats every request."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.middleware import common

GetResponse = Callable[[HttpRequest], HttpResponseBase]


class CommonMiddleware(common.CommonMiddleware):
    def should_redirect_with_slash(self, request: HttpRequest) -> bool:
        """A redirected POST comes back as a GET, which would look like a write that worked."""
        return request.method in ("GET", "HEAD") and super().should_redirect_with_slash(request)
