from accounts.models import Token, User
from accounts.services import clubs
from tests.accounts.helpers import ANNE, bearer
from tests.accounts.pages import text, visitor, who
from tests.client import ok


def test_changing_name_and_default_club(owner, outsider):
    other = clubs.create_club(owner.user, "Sundays").club
    browser = visitor(owner)
    browser.post("/account/", {"name": " Mamie "})
    browser.post(f"/clubs/{other.pk}/default/")
    me = ok(owner.get("me/"))
    assert (me["name"], me["default_club"]) == ("Mamie", str(other.pk))
    text(visitor(outsider).post(f"/clubs/{other.pk}/default/"), 404)


def test_a_new_password_needs_the_current_one(anne):
    browser, new = visitor(anne), {"password": "nine of clubs"}
    assert "not your current" in text(browser.post("/account/password/", {**new, "current_password": "no"}))
    browser.post("/account/password/", {**new, "current_password": ANNE["password"]})
    assert User.objects.get().check_password(new["password"])
    assert who(browser) == str(anne.user.pk)


def test_deleting_the_account_leaves_the_history_to_a_member(owner, member, match):
    assert "was deleted" in text(visitor(owner).post("/account/delete/", follow=True))
    assert User.objects.get() == member.user
    ok(member.get(f"matches/{match['id']}/"))


def test_a_token_is_shown_once_and_revoked_by_its_owner_alone(owner, outsider):
    browser = visitor(owner)
    created = browser.post("/account/tokens/", {"name": "Kitchen"}, follow=True)
    secret = created.context["secret"]
    assert secret in text(created)
    assert secret not in text(browser.get("/account/tokens/"))
    revoke = f"/account/tokens/{Token.objects.get(name='Kitchen').id}/revoke/"
    text(visitor(outsider).post(revoke), 404)
    ok(bearer(secret).get("me/"))
    browser.post(revoke)
    ok(bearer(secret).get("me/"), 401)
