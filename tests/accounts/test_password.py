import pytest

from tests.accounts.helpers import ANNE, browser
from tests.client import Client, ok, refused

CHANGE = {"current_password": ANNE["password"], "password": " nine of clubs "}


def test_only_the_new_password_logs_in(anne, anonymous):
    ok(anne.post("me/password/", CHANGE), 204)
    refused(anonymous.post("auth/login/", ANNE), 400, "invalid_credentials")
    ok(anonymous.post("auth/login/", {**ANNE, "password": CHANGE["password"]}))


@pytest.mark.parametrize("changer", ["token", "session"])
def test_everything_else_is_signed_out(anne, changer):
    devices = {"token": anne, "session": browser(anne.user), "phone": Client(anne.user), "pc": browser(anne.user)}
    ok(devices[changer].post("me/password/", CHANGE), 204)
    assert [name for name, device in devices.items() if device.get("me/").status_code == 200] == [changer]


@pytest.mark.parametrize(
    ("field", "code"), [("current_password", "invalid_credentials"), ("password", "weak_password")]
)
def test_a_refusal_changes_nothing(anne, field, code):
    phone = Client(anne.user)
    assert refused(anne.post("me/password/", {**CHANGE, field: "abc"}), 400, code)["attr"] == field
    ok(phone.get("me/"))
    ok(phone.post("auth/login/", ANNE))


def test_guesses_are_locked_out(anne):
    for _ in range(5):
        anne.post("me/password/", {**CHANGE, "current_password": "guess"})
    refused(anne.post("me/password/", CHANGE), 429, "locked_out")


def test_a_guest_has_no_password_to_change(owner):
    refused(owner.post("me/password/", CHANGE), 409, "guest_account")
