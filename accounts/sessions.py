"""Browser sessions, which are all that a guest has."""

from django.contrib import auth
from django.contrib.sessions.backends.base import UpdateError
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from accounts.models import User
from rami.web.middleware import GetResponse

RECOVERY_SECONDS = 3600


def sign_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user, backend="django.contrib.auth.backends.ModelBackend")


def mark_recovered(request: HttpRequest) -> None:
    request.session["recovered_until"] = timezone.now().timestamp() + RECOVERY_SECONDS


def just_recovered(request: HttpRequest) -> bool:
    """Whether the host's sign-in link still stands in for a forgotten password."""
    return bool(timezone.now().timestamp() < request.session.get("recovered_until", 0))


def end_recovery(request: HttpRequest) -> None:
    request.session.pop("recovered_until", None)


def renew_session(get_response: GetResponse) -> GetResponse:
    """Push the expiry back on use, but once a day, so that reading costs no write."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        session = request.session
        today = timezone.now().date().isoformat()
        if session.accessed and auth.SESSION_KEY in session and session.get("renewed") != today:
            session["renewed"] = today
            try:
                session.save()
            except (UpdateError, DatabaseError):
                # A full disk must not keep people from reading.
                session.modified = False
        return response

    return middleware
