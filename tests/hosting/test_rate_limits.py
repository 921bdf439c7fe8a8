from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.services import users
from rami.web import rate_counters, rate_limits
from tests.accounts.helpers import ANNE
from tests.accounts.pages import text, visitor
from tests.client import ok, refused
from tests.imports.transfer import SHEET
from tests.photos.sending import blank_photo
from tests.play.helpers import create, guest, join
from tests.scoring.pages.test_home import form

HERE, THERE = "192.0.2.1", "192.0.2.2"
numbers = count()


def newcomer():
    return {**ANNE, "username": f"Anne {next(numbers)}"}


def sheet():
    return {"file": SimpleUploadedFile("scores", SHEET.encode())}


# The limit, the path, the body (None for a GET), and whether the caller has an account.
WAYS = [
    ("anonymous", "/api/v1/rulesets/", None, False),
    ("accounts", "/api/v1/auth/guest/", dict, False),
    ("accounts", "/api/v1/auth/register/", newcomer, False),
    ("accounts", "/register/", newcomer, False),
    ("accounts", "/", lambda: form("Anne", "Bruno"), False),
    ("accounts", "/import/", sheet, False),
    ("accounts", "/join/{invitation}/", lambda: {"name": "Anne"}, False),
    ("logins", "/api/v1/auth/login/", lambda: ANNE, False),
    ("logins", "/login/", lambda: ANNE, False),
    ("codes", "/api/v1/games/join/", lambda: {"code": "WRONG"}, True),
    ("imports", "/api/v1/imports/", sheet, True),
    ("imports", "/import/", sheet, True),
    ("photos", "/api/v1/photos/", blank_photo, True),
    ("bot_games", "/api/v1/games/", lambda: {"bots": ["easy"]}, True),
]


@pytest.fixture
def clock(settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rate_counters, "_in_memory", {})
    clock = SimpleNamespace(now=1_000_000, time=lambda: clock.now)
    monkeypatch.setattr(rate_limits, "time", clock)
    return clock


def allow_one(monkeypatch, name):
    limit = replace(getattr(rate_limits, name.upper()), most=1)
    monkeypatch.setattr(rate_limits, name.upper(), limit)
    return limit


@pytest.mark.parametrize(("name", "path", "body", "signed_in"), WAYS, ids=[f"{way[0]} {way[1]}" for way in WAYS])
def test_a_rate(owner, anonymous, clock, monkeypatch, settings, name, path, body, signed_in):
    users.register(**ANNE)
    path = path.format(invitation=owner.user.default_club.invitations.create().secret)
    limit, is_api = allow_one(monkeypatch, name), path.startswith("/api/")

    def call(address):
        client = (owner if signed_in else anonymous) if is_api else visitor(owner if signed_in else None)
        if body is None:
            return client.get(path, REMOTE_ADDR=address)
        options = {"format": "multipart"} if is_api and body in (sheet, blank_photo) else {}
        return client.post(path, body(), REMOTE_ADDR=address, **options)

    usual = call(HERE).status_code
    assert usual < 400 or (name, usual) == ("codes", 404)
    clock.now += limit.seconds - 7
    refusal = call(HERE)
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "7")
    if is_api:
        assert refused(refusal, 429, "rate_limited")["meta"]["limit"] == name
    else:
        assert "Try again in 1 min." in text(refusal, 429)
    assert call(THERE).status_code == usual
    settings.RATE_LIMITS = False
    assert call(HERE).status_code == usual
    settings.RATE_LIMITS = True
    clock.now += 7
    assert call(HERE).status_code == usual


def test_honest_use_is_not_counted(owner, clock, monkeypatch):
    for name in ("anonymous", "codes", "bot_games"):
        allow_one(monkeypatch, name)
    for _ in range(2):
        ok(owner.get("me/"))
        ok(join(guest(), create(owner, humans=2)))


def test_a_home_shares_its_ipv6_network():
    assert (
        rate_limits.network_of("2001:db8::1")
        == rate_limits.network_of("2001:db8::ffff:2")
        != rate_limits.network_of("2001:db8:0:1::1")
    )
    assert rate_limits.network_of(f"::ffff:{HERE}") == HERE
