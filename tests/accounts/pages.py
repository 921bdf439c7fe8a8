"""Browsers for the tests of pages."""

from django.test import Client

from tests.accounts.helpers import ANNE

SCRIPT = "<script>alert(1)</script>"
BRINGING = {**ANNE, "history": "bring"}


def visitor(api_client=None, **options):
    """A browser, signed in to the same account as the API client if there is one."""
    client = Client(**options)
    if api_client:
        client.force_login(api_client.user, "django.contrib.auth.backends.ModelBackend")
    return client


def who(client):
    return client.get("/api/v1/me/").json().get("id")


def text(response, status=200):
    assert response.status_code == status, response.content
    assert response["Content-Type"].startswith("text/html")
    return response.content.decode()
