import pytest

from accounts.models import Invitation
from tests.accounts.helpers import listed
from tests.client import ok, refused


@pytest.fixture
def invitation(owner, club):
    return ok(owner.post(f"{club}invitations/"), 201)


def test_joining_shares_the_history_and_sets_the_default(outsider, invitation, club, match):
    for secret in (invitation["secret"], f" {invitation['secret'].upper()} "):
        assert not ok(outsider.post("clubs/join/", {"secret": secret}))["is_owner"]
    assert ok(outsider.get("me/"))["default_club"] == match["club"]
    assert listed(outsider, "matches/") == [match["id"]]
    assert listed(outsider, f"{club}members/", "name") == ["Outsider", "Owner"]


def test_an_owner_who_follows_their_own_link_stays_owner(owner, invitation):
    assert ok(owner.post("clubs/join/", {"secret": invitation["secret"]}))["is_owner"]


def test_revoking_stops_newcomers_only(owner, member, outsider, invitation, club):
    ok(owner.delete(f"{club}invitations/{invitation['id']}/"), 204)
    refused(outsider.post("clubs/join/", {"secret": invitation["secret"]}), 404, "not_found")
    ok(member.get(club))


def test_it_cannot_be_revoked_through_another_club(outsider, invitation):
    path = f"clubs/{outsider.user.default_club_id}/invitations/{invitation['id']}/"
    refused(outsider.delete(path), 404, "not_found")


def test_the_secret_can_be_shown_again_but_is_not_stored(owner, invitation, club):
    assert listed(owner, f"{club}invitations/", "secret") == [invitation["secret"]]
    assert invitation["secret"] not in str(Invitation.objects.values().get())
