"""Closed guests and sign-ups, and the host's way of setting a password."""

from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError

from accounts.models import User
from accounts.services import users
from tests.accounts.helpers import ANNE, WRONG
from tests.accounts.pages import text, visitor, who
from tests.client import Client, ok, refused
from tests.hosting.live import run
from tests.imports.transfer import SHEET
from tests.scoring.pages.test_home import form


def test_no_way_in_makes_a_guest(settings, anonymous):
    settings.GUESTS = False
    refused(anonymous.post("auth/guest/", {}), 403, "guests_closed")
    assert visitor().post("/", form("Anne", "Bruno")).url == "/login/"
    page = visitor().post("/import/", {"file": SimpleUploadedFile("scores", SHEET.encode())})
    assert b"takes no guests" in page.content
    assert not User.objects.exists()
    ok(anonymous.post("auth/register/", ANNE), 201)


def test_nobody_registers_even_by_way_of_a_guest(settings, anonymous, owner):
    assert "/register/" in text(visitor().get("/login/"))
    settings.SIGNUPS = False
    for client, browser in ((anonymous, visitor()), (owner, visitor(owner))):
        refused(client.post("auth/register/", ANNE), 403, "signups_closed")
        assert "closed to sign-ups" in text(browser.post("/register/", ANNE), 403)
        assert "/register/" not in text(browser.get("/login/"))
    ok(anonymous.post("auth/guest/", {}), 201)


def test_an_invitation_opens_both_doors(settings, owner):
    settings.GUESTS = settings.SIGNUPS = False
    secret = owner.user.default_club.invitations.create().secret
    browser = visitor()
    assert browser.post("/join/wrong/", {"name": "Anne"}).status_code == 404
    assert browser.post(f"/join/{secret}/", {"name": "Anne"}).status_code == 302
    assert browser.post("/register/", ANNE).status_code == 302
    assert User.objects.get(pk=who(browser), username="Anne").default_club == owner.user.default_club


@pytest.fixture
def change(monkeypatch, db):
    def typing(password, *args):
        monkeypatch.setattr("sys.stdin", StringIO(f"{password}\n"))
        return run("changepassword", *args)

    return typing


def test_a_new_password_lifts_the_lock_and_signs_out(change, anonymous):
    anne = Client(users.register(**ANNE))
    browser = visitor(anne)
    assert [anonymous.post("auth/login/", WRONG).status_code for _ in range(6)][-1] == 429
    change(WRONG["password"], "anne")
    ok(anonymous.post("auth/login/", WRONG))
    assert (anne.get("me/").status_code, who(browser)) == (401, None)


def test_the_host_can_make_an_account(change, settings, anonymous):
    settings.GUESTS = settings.SIGNUPS = False
    change(ANNE["password"], "Anne", "--create")
    for args, said in [
        (("short", "Anne"), "too short"),
        (("", "Anne"), "required"),
        ((WRONG["password"], "Nobody"), "No account"),
        ((WRONG["password"], "anne", "--create"), "anne"),
    ]:
        with pytest.raises(CommandError, match=said):
            change(*args)
    ok(anonymous.post("auth/login/", ANNE))
