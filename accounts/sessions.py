"""Browser sessions, which are all that a guest has."""

from django.contrib import auth
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from rami.web.middleware import GetResponse


def renew_session(get_response: GetResponse) -> GetResponse:
    """Push the expiry back on use, but once a day, so that reading costs no write."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        session = request.session
        today = timezone.now().date().isoformat()
        if session.accessed and auth.SESSION_KEY in session and session.get("renewed") != today:
            session["renewed"] = today
        return response

    return middleware
