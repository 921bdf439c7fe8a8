"""Rate limits for each IP address. Each is well above what a club night on one Wi-Fi needs."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from rami.problems import NotFound, TooMany
from rami.web import rate_counters
from rami.web.middleware import GetResponse

# A key in `request.META`, which DRF's request shares with Django's.
_RETRY_AFTER = "rami.retry_after"


class RateLimited(TooMany):
    code = "rate_limited"
    message = _("%(what)s Try again in %(minutes)s min.")

    def __init__(self, seconds: int, limit: str, what: StrOrPromise) -> None:
        super().__init__(seconds, limit=limit, what=str(what), minutes=math.ceil(seconds / 60))


def network_of(address: str) -> str:
    """The address to count against. An IPv6 one becomes its /64, since one home can use any address in that."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return "0.0.0.0"  # must be a valid address, since django-axes stores it
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False).network_address)
    return str(parsed)


def address_of(request: HttpRequest) -> str:
    """The client's network. Behind a trusted proxy, the gateway has already put the real client in REMOTE_ADDR."""
    return network_of(request.META.get("REMOTE_ADDR", ""))


def note_refusal(request: HttpRequest, refusal: TooMany) -> None:
    """Record the refusal on the request, so that `mark_limited_forms` answers 429."""
    request.META[_RETRY_AFTER] = refusal.wait


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    seconds: int
    what: StrOrPromise

    def spend(self, request: HttpRequest) -> None:
        if not settings.RATE_LIMITS:
            return
        now = int(time.time())
        count, until = rate_counters.add(self._key(request), 1, now, self.seconds)
        if count > self.most:
            refusal = RateLimited(until - now, self.name, self.what)
            note_refusal(request, refusal)
            raise refusal

    @contextmanager
    def spent_if_not_found(self, request: HttpRequest) -> Iterator[None]:
        """Count only if the block raises `NotFound`. Charged first and refunded, so parallel guesses count too."""
        self.spend(request)
        wrong = False
        try:
            yield
        except NotFound:
            wrong = True
            raise
        finally:
            if settings.RATE_LIMITS and not wrong:
                rate_counters.add(self._key(request), -1, int(time.time()), self.seconds)

    def _key(self, request: HttpRequest) -> str:
        return f"{self.name} {address_of(request)}"


ANONYMOUS = Limit("anonymous", 600, 60, _("Too many calls without an account have come from your network."))
ACCOUNTS = Limit("accounts", 300, 3600, _("Too many new accounts have been made from your network."))
LOGINS = Limit("logins", 150, 600, _("Too many passwords have been sent from your network."))
CODES = Limit("codes", 50, 600, _("Too many wrong codes have come from your network."))
IMPORTS = Limit("imports", 200, 3600, _("Too many files have been sent from your network."))
# A table takes about a hundred an hour.
PHOTOS = Limit("photos", 1000, 3600, _("Too many photos have been sent from your network."))
BOT_GAMES = Limit("bot_games", 300, 3600, _("Too many games against bots have been started from your network."))


class AnonymousThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: Any) -> bool:
        if request.successful_authenticator is None:
            ANONYMOUS.spend(request)
        return True


def mark_limited_forms(get_response: GetResponse) -> GetResponse:
    """Turn a 200 into a 429 when a form was shown again, with what was typed, because of a rate limit."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if _RETRY_AFTER in request.META and response.status_code == 200:
            response.status_code = RateLimited.status_code
            response["Retry-After"] = request.META[_RETRY_AFTER]
        return response

    return middleware
