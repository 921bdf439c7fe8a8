"""A form that outlives its session does nothing, and leads back to its page."""

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import User
from accounts.services import sign_in_links, users
from scoring.models import Match
from tests.accounts.helpers import ANNE
from tests.accounts.pages import who
from tests.forms import RULES, browser, filled
from tests.play.helpers import create
from tests.web.test_every_route import undone

pytestmark = pytest.mark.django_db


def lapse():
    Session.objects.all().delete()


def sheet():
    return SimpleUploadedFile("sheet.csv", b"Anne,Bruno\n40,15\n")


@pytest.mark.parametrize("cookies_are_gone", [False, True])
def test_a_public_form_makes_no_guest(owner, outsider, cookies_are_gone):
    phone = browser(owner)
    invitation = f"/join/{outsider.user.default_club.invitations.create().secret}/"
    table = f"/games/join/{create(outsider, humans=2)['join_code']}/"
    forms = {
        "/": filled(phone, "/", player=["Anne", "Bruno"], **RULES),
        "/import/": filled(phone, "/import/", file=sheet(), confirm="yes"),
        "/games/": filled(phone, "/games/", "/games/bots/", level="easy"),
        "/games/new/": filled(phone, "/games/new/", name="Anne", humans=2, bots=0, level="easy", **RULES),
        "/register/": filled(phone, "/register/", **ANNE),
        invitation: filled(phone, invitation),
        table: filled(phone, table, name="Anne"),
    }
    lapse()
    for page, form in forms.items():
        if cookies_are_gone:
            phone.cookies.clear()
        with undone() as writes:
            login = phone.post(*form, follow=True)
        assert (login.redirect_chain, writes) == ([(f"/login/?next={page}", 302)], [])
        assert "You are no longer logged in" in login.text


def test_logging_in_leads_back_to_the_buttons_page(owner, match):
    users.register(**ANNE, caller=owner.user)
    owner.user.refresh_from_db()
    phone, board = browser(owner), f"/matches/{match['id']}/"
    path, data = filled(phone, board + "options/", board + "finish/")
    lapse()
    back = phone.post(*filled(phone, phone.post(path, data).url, **ANNE), follow=True)
    assert (back.redirect_chain, back.status_code) == ([(board + "options/", 302)], 200)
    # The same submission works now: being turned away was not recorded as its answer.
    assert phone.post(path, data | {"csrfmiddlewaretoken": phone.cookies["rami_csrf"].value}).url.startswith(
        "/matches/"
    )


def test_a_form_never_acts_for_another_account(owner, outsider):
    phone = browser(owner)
    form = filled(phone, "/account/", "/account/delete/")
    phone.force_login(outsider.user, "django.contrib.auth.backends.ModelBackend")
    assert "opened with another account" in phone.post(*form, follow=True).text
    assert User.objects.count() == 2


def test_a_script_gets_a_refusal_instead_of_a_redirect(owner):
    phone = browser(owner)
    form = filled(phone, "/import/", file=sheet(), confirm="yes")
    lapse()
    assert phone.post(*form, headers={"X-Requested-With": "fetch"}).status_code == 401
    assert (User.objects.count(), Match.objects.count()) == (1, 0)


def test_logging_in_recovering_and_switching_language_still_work(owner):
    anne, phone = users.register(**ANNE, caller=None), browser(owner)
    language = filled(phone, "/", "/language/", language="fr")
    lapse()
    assert phone.post(*language).cookies["rami_language"].value == "fr"
    for page, typed in (("/login/", ANNE), (f"/recover/{sign_in_links.issue(anne)}/", {})):
        phone = browser(owner)
        form = filled(phone, page, history="bring", **typed)
        lapse()
        phone.post(*form)
        assert who(phone) == str(anne.pk)


@pytest.mark.parametrize(
    ("button", "page"),
    [
        ("{board}finish/", "{board}"),
        ("{board}seats/1/", "{board}"),
        ("{board}share/{id}/revoke/", "{board}share/"),
        ("{board}restore/", "/"),
        ("{club}invitations/{id}/revoke/", "{club}"),
        ("/account/delete/", "/account/"),
        ("/logout/", "/account/"),
    ],
)
def test_a_buttons_address_leads_to_a_page_and_does_nothing(owner, match, button, page):
    phone = browser(owner)
    parts = {"board": f"/matches/{match['id']}/", "club": f"/clubs/{owner.user.default_club_id}/", "id": match["id"]}
    with undone() as writes:
        reply = phone.get(button.format(**parts), follow=True)
    assert (reply.redirect_chain[-1][0], reply.status_code, writes) == (page.format(**parts), 200, [])
