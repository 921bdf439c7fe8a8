"""A form acts once, however often it is sent. A duplicate gets the first one's redirect, and the view does not run."""

import json
import logging
from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.db import Error
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.encoding import iri_to_uri

from rami.database import locks
from rami.models import Submission
from rami.web.form_token import SUBMISSION, posted_field
from rami.web.middleware import GetResponse

logger = logging.getLogger(__name__)

KEPT = timedelta(minutes=15)


def answer_once(get_response: GetResponse) -> GetResponse:
    """Must come before the session, CSRF and message middleware, so as to see the cookies that they set."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        # Switching language twice does no harm, and should need no write.
        if not posted_field(request, SUBMISSION) or request.path == reverse("set_language"):
            return get_response(request)
        digest = _digest(request)
        with locks.lock(f"submission {digest}"):
            if first := Submission.objects.filter(digest=digest, expires_at__gt=timezone.now()).first():
                return _replay(request, first)
            response = get_response(request)
            # A form that was turned away to the login page has not acted yet.
            if isinstance(response, HttpResponseRedirect) and not response.url.startswith(reverse(settings.LOGIN_URL)):
                _record(request, digest, response)
            return response

    return middleware


def delete_expired() -> None:
    Submission.objects.filter(expires_at__lte=timezone.now()).delete()


def _hmac(value: str) -> str:
    return salted_hmac("rami.submission", value, algorithm="sha256").hexdigest()


def _digest(request: HttpRequest) -> str:
    """Of all that was sent, but for the CSRF token: a first submission that logs in changes it."""
    fields = sorted(field for field in request.POST.lists() if field[0] != "csrfmiddlewaretoken")
    files = []
    for name in sorted(request.FILES):
        for file in request.FILES.getlist(name):
            files.append((name, file.name, sha256(file.read()).hexdigest()))
            file.seek(0)
    return _hmac(json.dumps([request.get_full_path(), fields, files]))


def _browser(request: HttpRequest) -> str:
    cookie = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    return _hmac(cookie) if cookie else ""


def _record(request: HttpRequest, digest: str, response: HttpResponseRedirect) -> None:
    names = (settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME, CookieStorage.cookie_name)
    answer = {
        "browser": _browser(request),
        # `next` may hold a link's secret, which must not be stored. A duplicate brings it again.
        "location": "" if response.url == iri_to_uri(request.GET.get("next", "")) else response.url,
        "cookies": "\n".join(response.cookies[name].OutputString() for name in names if name in response.cookies),
        "expires_at": timezone.now() + KEPT,
    }
    try:
        Submission.objects.update_or_create(digest=digest, defaults=answer)
    except Error as error:
        # The change is saved. An error page would only have it sent again.
        logger.warning("Could not record a form's answer: %s", error)


def _replay(request: HttpRequest, first: Submission) -> HttpResponseRedirect:
    response = HttpResponseRedirect(first.location or request.GET["next"])
    # Otherwise another site could post its own login from a visitor's browser, and log that visitor in to its account.
    if first.browser and constant_time_compare(first.browser, _browser(request)):
        for cookie in first.cookies.splitlines():
            response.cookies.load(cookie)
    return response
