from django.contrib.sessions.models import Session

from tests.accounts.helpers import browser
from tests.client import Client, ok, refused


def test_only_the_token_used_is_revoked(anne):
    other = Client(anne.user)
    ok(anne.post("auth/logout/"), 204)
    refused(anne.get("me/"), 401, "authentication_failed")
    ok(other.get("me/"))


def test_a_session_ends_on_the_server(anne):
    session = browser(anne.user)
    ok(session.post("auth/logout/"), 204)
    refused(session.get("me/"), 401, "not_authenticated")
    assert not Session.objects.exists()
    ok(anne.get("me/"))
