from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.utils import timezone

from tests.accounts.helpers import ANNE, browser, listed
from tests.client import Client, ok, refused

CSRF = "a" * 32


@pytest.fixture
def session(owner):
    client = browser(owner.user, enforce_csrf_checks=True)
    client.cookies[settings.CSRF_COOKIE_NAME] = CSRF
    return client


def test_a_write_with_the_csrf_token_passes(session):
    assert ok(session.patch("me/", {"name": "Anne"}, HTTP_X_CSRFTOKEN=CSRF))["name"] == "Anne"


@pytest.mark.parametrize(
    "headers", [{}, {"X-CSRFToken": "b" * 32}, {"X-CSRFToken": CSRF, "Origin": "http://other.test"}]
)
def test_other_writes_are_refused(session, headers):
    refused(session.post("clubs/", {"name": "Work"}, headers=headers), 403, "csrf_failed")
    assert len(listed(session, "clubs/")) == 1


def test_a_bearer_token_needs_no_csrf_token(owner):
    ok(Client(owner.user, enforce_csrf_checks=True).patch("me/", {"name": "Anne"}))


def test_use_renews_a_session_for_a_year_but_once_a_day(session, monkeypatch):
    later = timezone.now() + timedelta(days=300)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert session.get("me/").cookies[settings.SESSION_COOKIE_NAME]["max-age"] == 365 * 24 * 3600
    assert Session.objects.get().expire_date == later + timedelta(days=365)
    assert settings.SESSION_COOKIE_NAME not in session.get("me/").cookies


def test_an_unused_session_expires(session, monkeypatch):
    later = timezone.now() + timedelta(days=366)
    monkeypatch.setattr(timezone, "now", lambda: later)
    refused(session.get("me/"), 401, "not_authenticated")


def test_a_guest_who_registers_keeps_the_session(session):
    ok(session.post("auth/register/", ANNE, HTTP_X_CSRFTOKEN=CSRF), 201)
    assert ok(session.get("me/"))["username"] == "Anne"
