import pytest

from accounts import problems
from accounts.models import Club, User
from accounts.services import users
from tests.accounts.helpers import ANNE, WRONG, bearer, listed
from tests.client import ok, refused


def test_registering_gives_a_token_and_a_hashed_password(anonymous):
    made = ok(anonymous.post("auth/register/", ANNE), 201)
    assert ok(bearer(made["token"]).get("me/"))["username"] == "Anne"
    assert ANNE["password"] not in User.objects.get().password
    assert ok(anonymous.post("auth/login/", ANNE))["user"] == made["user"]


def test_a_guest_is_upgraded_and_keeps_everything(owner, match):
    before = ok(owner.get("me/"))
    assert ok(owner.post("auth/register/", ANNE), 201)["user"] == {**before, "username": "Anne", "is_guest": False}
    assert listed(owner, "matches/") == [match["id"]]


def test_an_upgrade_can_be_retried(owner):
    first, again = (ok(owner.post("auth/register/", ANNE), 201) for _ in range(2))
    assert first["user"] == again["user"]


def test_retrying_is_no_way_round_the_lock_out(anne):
    statuses = [anne.post("auth/register/", WRONG).status_code for _ in range(5)]
    assert statuses == [409, 409, 409, 409, 429]
    refused(anne.post("auth/register/", ANNE), 429, "locked_out")


def test_of_two_upgrades_at_once_the_first_stands(owner):
    users.register(**ANNE, caller=owner.user)
    with pytest.raises(problems.AlreadyRegistered):
        users.register("Bruno", "nine of clubs", caller=owner.user)
    assert User.objects.get().username == "Anne"


@pytest.mark.parametrize("username", ["Anne", " ANNE ", "\uff21nne", "An\u200bne"])
def test_a_lookalike_username_is_taken(anne, anonymous, username):
    refused(anonymous.post("auth/register/", {**ANNE, "username": username}), 400, "username_taken")
    assert (User.objects.count(), Club.objects.count()) == (1, 1)


@pytest.mark.parametrize("password", ["x7!", "password123"])
def test_a_weak_password_leaves_a_guest_a_guest(owner, password):
    error = refused(owner.post("auth/register/", {**ANNE, "password": password}), 400, "weak_password")
    assert error["attr"] == "password"
    assert ok(owner.get("me/"))["is_guest"]


def test_an_account_cannot_register_another_name(anne):
    refused(anne.post("auth/register/", {**ANNE, "username": "Bruno"}), 409, "already_registered")


def test_a_bad_token_does_not_silently_start_an_empty_account(db):
    refused(bearer("mistyped").post("auth/register/", ANNE), 401, "authentication_failed")
