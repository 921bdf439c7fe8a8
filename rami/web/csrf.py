"""Explaining a failed CSRF check."""

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from rami.problems import Forbidden

LONGEST_ORIGIN = 300


class StaleForm(Forbidden):
    code = "csrf_failed"
    message = _("This form is out of date, or cookies are blocked. Go back, reload the page and try again.")


class WrongOrigin(StaleForm):
    message = _(
        "This came from a page at %(origin)s, which this server does not know as its own address. If you host it "
        "there, set RAMI_PUBLIC_URL=%(origin)s and restart."
    )


def wrong_origin(request: HttpRequest, reason: str) -> WrongOrigin | None:
    """A `WrongOrigin` if the Origin check is what failed, as it does behind a proxy until RAMI_PUBLIC_URL is set."""
    origin = request.headers.get("Origin", "")[:LONGEST_ORIGIN]
    return WrongOrigin(origin=origin) if "Origin checking failed" in reason and "://" in origin else None
