"""A form acts once, however often it is sent."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection
from django.utils import timezone

from accounts.models import Token, User
from accounts.services import sign_in_links, users
from rami.models import Submission
from scoring.models import Match
from scoring.services import matches, periodic_cleanup
from tests.accounts.helpers import ANNE, bearer
from tests.accounts.pages import who
from tests.client import ok
from tests.forms import RULES, browser, double_tap, filled, twin

pytestmark = pytest.mark.django_db

TEMPLATES = Path(__file__).parents[2] / "templates"


def start_form(phone):
    return filled(phone, "/", player=["Anne", "Bruno"], **RULES)


def stored():
    return str(list(Submission.objects.values()))


def test_every_form_that_posts_has_the_token():
    forms = [
        (path.name, form)
        for path in TEMPLATES.rglob("*.html")
        for form in re.findall(r"<form[^>]*method=.?post.*?</form>", path.read_text("utf-8"), re.S | re.I)
    ]
    assert len(forms) > 30
    assert [name for name, form in forms if "{% form_token" not in form or "csrf_token" in form] == []


def test_creating_an_account_leaves_the_guest_logged_in(owner):
    phone = browser(owner)
    reply = double_tap(phone, filled(phone, "/register/", **ANNE))
    assert who(phone) == str(owner.user.pk)
    assert "Your password is set" in phone.get(reply.url).text


def test_a_recovery_link_logs_in(owner):
    phone = browser()
    double_tap(phone, filled(phone, f"/recover/{sign_in_links.issue(owner.user)}/"))
    assert who(phone) == str(owner.user.pk)


def test_joining_a_club_makes_one_member(owner):
    phone, club = browser(), owner.user.default_club
    double_tap(phone, filled(phone, f"/join/{club.invitations.create().secret}/", name="Zoé"))
    assert {str(each.user_id) for each in club.memberships.all()} == {str(owner.user.pk), who(phone)}


def test_deleting_an_account_is_not_taken_for_a_lapsed_session(owner):
    phone = browser(owner)
    reply = double_tap(phone, filled(phone, "/account/", "/account/delete/"))
    assert "was deleted" in phone.get(reply.url).text


def test_one_token_is_made_and_its_secret_is_never_stored(owner):
    phone, before = browser(owner), Token.objects.count()
    reply = double_tap(phone, filled(phone, "/account/tokens/", name="Kitchen"))
    secret = phone.get(reply.url).context["secret"]
    ok(bearer(secret).get("me/"))
    assert secret not in phone.get(reply.url).text
    assert Token.objects.count() == before + 1
    assert secret not in stored() + str(dict(phone.session))


@pytest.mark.django_db(transaction=True)
def test_a_duplicate_waits_for_the_first(monkeypatch):
    phone, start, started_twice = browser(), matches.start, threading.Barrier(2)
    form, taps = start_form(phone), [twin(phone) for _tap in range(4)]

    def slow_start(*args, **kwargs):
        # Gives the others a second in which to get past the middleware, were it to let them.
        with pytest.raises(threading.BrokenBarrierError):
            started_twice.wait(1)
        return start(*args, **kwargs)

    def send(tap):
        try:
            return tap.post(*form).url
        finally:
            connection.close()

    monkeypatch.setattr(matches, "start", slow_start)
    with ThreadPoolExecutor(len(taps)) as threads:
        assert set(threads.map(send, taps)) == {f"/matches/{Match.objects.get().pk}/"}
    assert {who(tap) for tap in taps} == {str(User.objects.get().pk)}


def test_other_data_or_a_new_visit_is_another_submission(owner):
    phone = browser(owner)
    path, data = start_form(phone)
    for form in ((path, data), (path, data | {"player": ["Anne", "Chloé"]}), start_form(phone)):
        phone.post(*form)
    assert Match.objects.count() == 3


def test_another_file_is_another_submission(owner):
    phone = browser(owner)
    path, data = filled(phone, "/import/", confirm="yes")
    for sheet in (b"Anne,Bruno\n40,15\n", b"Anne,Bruno\n40,25\n"):
        phone.post(path, data | {"file": SimpleUploadedFile("sheet.csv", sheet)})
    assert Match.objects.count() == 2


def test_a_refused_form_can_be_sent_again():
    phone = browser()
    form = filled(phone, "/login/", **ANNE)
    assert phone.post(*form).status_code == 200
    user = users.register(**ANNE, caller=None)
    phone.post(*form)
    assert who(phone) == str(user.pk)


@pytest.mark.parametrize("has_visited", [True, False])
def test_another_browser_gets_no_cookies(has_visited):
    users.register(**ANNE, caller=None)
    phone, other = browser(), browser()
    if has_visited:
        other.get("/")
    form = filled(phone, "/login/", **ANNE)
    assert "rami_session" in phone.post(*form).cookies
    assert not other.post(*form).cookies


def test_neither_a_password_nor_a_links_secret_is_stored():
    users.register(**ANNE, caller=None)
    phone = browser()
    assert double_tap(phone, filled(phone, "/login/?next=/join/hush-hush/", **ANNE)).url == "/join/hush-hush/"
    assert Submission.objects.count() == 1
    assert ANNE["password"] not in stored()
    assert "hush-hush" not in stored()


def test_only_expired_answers_are_cleaned_up(owner):
    phone = browser(owner)
    phone.post(*start_form(phone))
    Submission.objects.update(expires_at=timezone.now())
    recent = phone.post(*start_form(phone))
    periodic_cleanup.delete_expired()
    assert Submission.objects.get().location == recent.url


def test_a_full_disk_does_not_fail_a_form_that_worked():
    def full(execute, sql, *args):
        if sql.startswith('INSERT INTO "rami_submission"'):
            raise OperationalError("database or disk is full")
        return execute(sql, *args)

    phone = browser()
    with connection.execute_wrapper(full):
        reply = phone.post(*start_form(phone))
    assert phone.get(reply.url).status_code == 200
    assert not Submission.objects.exists()


def test_switching_language_is_not_recorded():
    phone = browser()
    double_tap(phone, filled(phone, "/", "/language/", language="fr"))
    assert phone.cookies["rami_language"].value == "fr"


def test_a_submission_id_does_not_replace_the_csrf_token():
    assert browser().post("/games/bots/", {"level": "easy", "form_submission": uuid4()}).status_code == 403
