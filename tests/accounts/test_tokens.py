from accounts.models import Token
from accounts.services import users
from tests.accounts.helpers import bearer, listed
from tests.client import ok, refused


def test_a_token_is_shown_once_stored_hashed_and_never_expires(owner):
    made = ok(owner.post("tokens/", {"name": "Kitchen"}), 201)
    stored = Token.objects.values().get(id=made["id"])
    assert made["token"] not in str(stored) + owner.get("tokens/").content.decode()
    assert stored["expiry"] is None
    refused(bearer(stored["digest"]).get("me/"), 401, "authentication_failed")


def test_the_list_holds_ones_own_and_marks_the_current(owner, outsider):
    kitchen = bearer(ok(owner.post("tokens/", {"name": "Kitchen"}), 201)["token"])
    assert listed(owner, "tokens/", "name") == ["Kitchen", ""]
    assert listed(kitchen, "tokens/", "current") == [True, False]


def test_a_revoked_token_stops_at_once(owner):
    made = ok(owner.post("tokens/", {"name": "Kitchen"}), 201)
    ok(bearer(made["token"]).get("me/"))
    ok(owner.delete(f"tokens/{made['id']}/"), 204)
    refused(bearer(made["token"]).get("me/"), 401, "authentication_failed")


def test_the_whole_token_counts(owner):
    token = users.issue_token(owner.user)[1]
    refused(bearer(token[:-1]).get("me/"), 401, "authentication_failed")


def test_without_a_token_the_reply_says_how_to_get_one(anonymous):
    response = anonymous.get("me/")
    assert "auth/guest/" in refused(response, 401, "not_authenticated")["detail"]
    assert response["WWW-Authenticate"] == "Bearer"
