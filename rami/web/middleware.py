"""Small changes to how Django treats every request."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.middleware import common

GetResponse = Callable[[HttpRequest], HttpResponseBase]


class CommonMiddleware(common.CommonMiddleware):
    def should_redirect_with_slash(self, request: HttpRequest) -> bool:
        """Only for GET and HEAD: a redirected POST becomes a GET, whose 200 would look like a successful write."""
        return request.method in ("GET", "HEAD") and super().should_redirect_with_slash(request)
