from datetime import timedelta

from axes.models import AccessAttempt
from django.db.models import F

from accounts.services import users
from tests.accounts.helpers import ANNE, WRONG, bearer
from tests.client import Client, ok, refused


def fail(times, credentials=WRONG, **request):
    return [Client().post("auth/login/", credentials, **request).status_code for _ in range(times)]


def test_the_username_ignores_case_and_spaces(anne, anonymous):
    reply = ok(anonymous.post("auth/login/", {**ANNE, "username": " aNNE "}))
    assert ok(bearer(reply["token"]).get("me/"))["id"] == str(anne.user.pk)
    assert reply["bring_along"] is None


def test_an_unknown_name_looks_like_a_wrong_password(anne, anonymous):
    wrong = refused(anonymous.post("auth/login/", WRONG), 400, "invalid_credentials")
    assert ok(anonymous.post("auth/login/", {**ANNE, "username": "Nobody"}), 400)["errors"] == [wrong]


def test_a_revoked_token_does_not_stand_in_the_way(anne):
    ok(anne.post("auth/logout/"), 204)
    assert ok(anne.post("auth/login/", ANNE))["user"]["username"] == "Anne"


def test_five_failures_lock_even_the_right_password(anne, anonymous):
    assert fail(5) == [400, 400, 400, 400, 429]
    response = anonymous.post("auth/login/", ANNE)
    assert refused(response, 429, "locked_out")["meta"]["minutes"] == 15
    assert response["Retry-After"] == "900"


def test_the_lock_is_on_one_name_at_one_address(anne, anonymous):
    bruno = {**ANNE, "username": "Bruno"}
    users.register(**bruno)
    fail(5)
    ok(anonymous.post("auth/login/", bruno))
    ok(anonymous.post("auth/login/", ANNE, REMOTE_ADDR="127.0.0.2"))
    refused(anonymous.post("auth/login/", ANNE), 429, "locked_out")


def test_spellings_and_headers_share_one_count(anne):
    for n, name in enumerate(["anne", "ANNE", " Anne", "An\u200bne", "\uff21nne"]):
        fail(1, {**WRONG, "username": name}, HTTP_USER_AGENT=f"app {n}", HTTP_X_FORWARDED_FOR=f"127.0.1.{n}")
    assert fail(1, ANNE) == [429]


def test_the_lock_lifts_however_often_it_was_tried_meanwhile(anne):
    fail(5)
    for minutes, status in [(14, 429), (2, 200)]:
        AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=minutes))
        assert fail(1, ANNE) == [status]


def test_success_forgets_earlier_failures(anne):
    assert fail(4) + fail(1, ANNE) + fail(4) == [*[400] * 4, 200, *[400] * 4]


def test_a_failure_does_not_store_the_password(anne):
    fail(1)
    assert "spades" not in str(AccessAttempt.objects.values().get())


def test_a_name_too_long_to_record_is_refused(anonymous):
    refused(anonymous.post("auth/login/", {**ANNE, "username": "\ufdfa" * 40}), 400, "max_length")
