"""Browser sessions. A guest has no password, so losing the session loses the account."""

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
    """Whether this session recently used a sign-in link, and so may set a password without the old one."""
    return bool(timezone.now().timestamp() < request.session.get("recovered_until", 0))


def end_recovery(request: HttpRequest) -> None:
    request.session.pop("recovered_until", None)


class SessionMiddleware(middleware.SessionMiddleware):
    """Extends a session's expiry when it is used, but only once a day, so that most reads cause no write."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = request.session
        only_read = not session.modified
        today = timezone.now().date().isoformat()
        if session.accessed and response.status_code < 500 and _due_for_renewal(session, today):
            session["renewed"] = today
        try:
            return super().process_response(request, response)
        except SessionInterrupted:
            # Django raises this for any failed save. A full disk must not stop people from reading pages.
            if only_read:
                return response
            raise


def _due_for_renewal(session: SessionBase, today: str) -> bool:
    return auth.SESSION_KEY in session and session.get("renewed") != today
