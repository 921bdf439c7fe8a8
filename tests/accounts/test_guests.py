import pytest

from accounts.models import User
from tests.accounts.helpers import bearer, listed
from tests.client import ok, refused


def test_a_guest_starts_at_once_with_a_club(anonymous):
    made = ok(anonymous.post("auth/guest/"), 201)
    guest = bearer(made["token"])
    assert ok(guest.get("me/")) == made["user"]
    assert (made["user"]["is_guest"], made["user"]["username"]) == (True, None)
    assert listed(guest, "clubs/") == [made["user"]["default_club"]]
    assert not User.objects.get().has_usable_password()


@pytest.mark.parametrize(("typed", "kept"), [("  Chloe\u0301  B ", "Chloé B"), (" ", ""), ("é" * 40, "é" * 40)])
def test_names_are_tidied(anonymous, typed, kept):
    assert ok(anonymous.post("auth/guest/", {"name": typed}), 201)["user"]["name"] == kept


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a" * 41, "max_length"),
        ("\u200b", "blank"),
        ("a\x1b", "invalid"),
        ("a\u202eb", "invalid"),
        (7, "invalid"),
        (None, "null"),
    ],
)
def test_bad_names_are_refused(anonymous, name, code):
    assert refused(anonymous.post("auth/guest/", {"name": name}), 400, code)["attr"] == "name"
    assert not User.objects.exists()
