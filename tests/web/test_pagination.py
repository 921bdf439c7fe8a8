from base64 import b64encode

import pytest
from django.utils import timezone

from accounts.models import Invitation
from tests.client import ok, refused


@pytest.mark.parametrize("size", [1, 3])
def test_rows_of_one_instant_page_both_ways(owner, size):
    club, now = owner.user.default_club, timezone.now()
    ids = sorted((str(Invitation.objects.create(club=club, created_at=now).pk) for _ in range(3 * size)), reverse=True)
    pages = [ok(owner.get(f"clubs/{club.pk}/invitations/?page_size={size}&cursor="))]
    for link in ("next", "next", "previous", "previous", "next"):
        pages.append(ok(owner.get(pages[-1][link])))
    assert [[row["id"] for row in page["results"]] for page in pages] == [
        ids[n * size : (n + 1) * size] for n in (0, 1, 2, 1, 0, 1)
    ]
    assert (pages[0]["previous"], pages[2]["next"]) == (None, None)


def test_the_page_size_is_capped(owner):
    club = owner.user.default_club
    for _ in range(201):
        Invitation.objects.create(club=club)
    assert len(ok(owner.get(f"clubs/{club.pk}/invitations/?page_size=9999"))["results"]) == 200


@pytest.mark.parametrize(
    "cursor",
    ["!!!", "é", "a", "junk", *(b64encode(raw).decode() for raw in (b"p=2026-99-99", b"p=%00", b"o=-1", b"r=x", b"x"))],
)
def test_a_bad_cursor_is_refused(owner, cursor):
    for path in ("clubs/", "matches/", "players/"):
        assert refused(owner.get(path, {"cursor": cursor}), 400, "invalid_cursor")["attr"] == "cursor"
