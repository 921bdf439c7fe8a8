import pytest
from django.urls import get_resolver

from accounts.models import Invitation
from accounts.services import clubs, users
from tests.accounts.helpers import ANNE
from tests.client import ok

CALLERS = ["owner", "member", "outsider", "anonymous"]
NAME = {"name": "Kitchen"}
CLUB = "clubs/<id:id>/"
# Method, route, body, then the status for each of CALLERS. Ids and tickets are the owner's.
TABLE = [
    ("post", "auth/guest/", {}, 201, 201, 201, 201),
    ("post", "auth/register/", {**ANNE, "username": "New"}, 409, 201, 201, 201),
    ("post", "auth/login/", ANNE, 200, 200, 200, 200),
    ("post", "auth/logout/", {}, 204, 204, 204, 401),
    ("get", "me/", {}, 200, 200, 200, 401),
    ("patch", "me/", {"default_club": "{club}"}, 200, 200, 404, 401),
    ("delete", "me/", {}, 204, 204, 204, 401),
    ("post", "me/password/", {"current_password": ANNE["password"], "password": "nine of clubs"}, 204, 409, 409, 401),
    ("post", "me/bring-along/", {"ticket": "{ticket}"}, 204, 400, 400, 401),
    ("get", "tokens/", {}, 200, 200, 200, 401),
    ("post", "tokens/", NAME, 201, 201, 201, 401),
    ("delete", "tokens/<id:id>/", {}, 204, 404, 404, 401),
    ("get", "clubs/", {}, 200, 200, 200, 401),
    ("post", "clubs/", NAME, 201, 201, 201, 401),
    ("post", "clubs/join/", {"secret": "{secret}"}, 200, 200, 200, 401),
    ("get", CLUB, {}, 200, 200, 404, 401),
    ("patch", CLUB, NAME, 200, 403, 404, 401),
    ("delete", CLUB, {}, 409, 403, 404, 401),
    ("get", CLUB + "members/", {}, 200, 200, 404, 401),
    ("delete", CLUB + "members/<id:member>/", {}, 204, 403, 404, 401),
    ("get", CLUB + "invitations/", {}, 200, 403, 404, 401),
    ("post", CLUB + "invitations/", {}, 201, 403, 404, 401),
    ("delete", CLUB + "invitations/<id:invitation>/", {}, 204, 403, 404, 401),
]


def test_the_table_holds_every_route():
    # Through the root, which registers the `id` converter.
    [urlpatterns] = [url.url_patterns for url in get_resolver().url_patterns if "accounts.api.urls" in repr(url)]
    methods = ("get", "post", "put", "patch", "delete")
    routes = {(m, str(url.pattern)) for url in urlpatterns for m in methods if hasattr(url.callback.cls, m)}
    assert {row[:2] for row in TABLE} == routes


@pytest.mark.parametrize("caller", CALLERS)
@pytest.mark.parametrize("row", TABLE, ids=lambda row: " ".join(row[:2]))
def test_who_may_do_what(request, owner, member, row, caller):
    method, route, body, *statuses = row
    user = users.register(**ANNE, caller=owner.user)
    club, third = user.default_club, users.create_guest()
    clubs.add_member(club, third)
    invitation = Invitation.objects.create(club=club)
    ids = {
        "id": users.issue_token(user)[0].id if "tokens" in route else club.pk,
        "member": third.pk,
        "invitation": invitation.pk,
    }
    facts = {"club": club.pk, "secret": invitation.secret, "ticket": users.offer_ticket(third, user)}
    path = route.replace("<id:", "{").replace(">", "}").format(**ids)
    send = getattr(request.getfixturevalue(caller), method)
    ok(send(path, {field: value.format(**facts) for field, value in body.items()}), statuses[CALLERS.index(caller)])
