"""Browser sessions, which are all that a guest has."""

from django.contrib import auth
from django.contrib.sessions import middleware
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.exceptions import SessionInterrupted
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.models import User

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


class SessionMiddleware(middleware.SessionMiddleware):
    """Pushes the expiry back on use, but once a day, so that reading costs no write."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = request.session
        only_read = not session.modified
        today = timezone.now().date().isoformat()
        if session.accessed and response.status_code < 500 and _due_for_renewal(session, today):
            session["renewed"] = today
        try:
            return super().process_response(request, response)
        except SessionInterrupted:
            # What Django makes of any failed save. A full disk must not keep people from reading.
            if only_read:
                return response
            raise


def _due_for_renewal(session: SessionBase, today: str) -> bool:
    return auth.SESSION_KEY in session and session.get("renewed") != today
