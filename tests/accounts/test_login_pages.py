import pytest

from accounts.models import User
from tests.accounts.helpers import ANNE, WRONG, listed
from tests.accounts.pages import BRINGING, text, visitor, who


@pytest.mark.parametrize(
    ("target", "expected"),
    [("/account/", "/account/"), ("//elsewhere.test/", "/"), ("https://elsewhere.test/", "/"), ("/a\nb", "/")],
)
def test_logging_in_follows_only_a_safe_next(anne, target, expected):
    browser = visitor()
    assert browser.post("/login/", ANNE, query_params={"next": target}).url == expected
    assert who(browser) == str(anne.user.pk)


def test_wrong_passwords_lock_the_name(anne):
    browser = visitor()
    assert "Wrong username or password" in text(browser.post("/login/", WRONG))
    for _ in range(4):
        browser.post("/login/", WRONG)
    locked = browser.post("/login/", ANNE)
    assert "Wait 15 minutes" in text(locked, 429)
    assert f'value="{ANNE["username"]}"' in locked.text
    assert locked["Retry-After"] == "900"
    assert who(browser) is None


def test_the_password_page_is_locked_too(anne):
    browser = visitor(anne)
    guess = {"current_password": "not this one", "password": "a few new words"}
    replies = [browser.post("/account/password/", guess) for _ in range(5)]
    assert [reply.status_code for reply in replies] == [200, 200, 200, 200, 429]
    assert replies[-1]["Retry-After"] == "900"


def test_a_guest_brings_their_club_along(anne, owner, match):
    browser = visitor(owner)
    assert "Bring them along" in text(browser.get("/login/"))
    browser.post("/login/", BRINGING)
    assert who(browser) == str(anne.user.pk)
    assert listed(anne, "matches/") == [match["id"]]


def test_a_guest_leaves_their_club_only_by_saying_so(anne, owner, match):
    browser = visitor(owner)
    assert "Choose what to do" in text(browser.post("/login/", ANNE))
    assert who(browser) == str(owner.user.pk)
    browser.post("/login/", {**ANNE, "history": "leave"})
    assert who(browser) == str(anne.user.pk)
    assert (listed(anne, "matches/"), listed(owner, "matches/")) == ([], [match["id"]])


def test_registering_upgrades_a_guest(owner):
    browser = visitor(owner)
    assert "Choose another password" in text(browser.post("/register/", {**ANNE, "password": "short"}))
    browser.post("/register/", ANNE)
    assert who(browser) == str(User.objects.get(username="Anne").pk) == str(owner.user.pk)
    assert browser.get("/register/").url == "/account/"


def test_a_taken_username_is_shown_on_the_form(anne):
    assert "is taken" in text(visitor().post("/register/", ANNE))


def test_logging_out_takes_a_post_and_warns_a_guest(owner):
    browser = visitor(owner)
    assert "cannot log back in" in text(browser.get("/logout/", follow=True))
    browser.post("/logout/")
    assert browser.get("/account/").url == "/login/?next=/account/"
