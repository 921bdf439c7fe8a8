from tests.accounts.helpers import join, listed
from tests.client import ok, refused


def test_a_removed_member_loses_the_history_and_the_way_back(owner, member, club, match):
    secret = ok(owner.post(f"{club}invitations/"), 201)["secret"]
    ok(owner.delete(f"{club}members/{member.user.pk}/"), 204)
    refused(member.get(f"matches/{match['id']}/"), 404, "not_found")
    refused(member.post("clubs/join/", {"secret": secret}), 404, "not_found")
    assert listed(member, "clubs/") == [ok(member.get("me/"))["default_club"]]


def test_leaving_keeps_the_invitations(owner, member, club):
    invitation = ok(owner.post(f"{club}invitations/"), 201)
    ok(member.delete(f"{club}members/{member.user.pk}/"), 204)
    assert listed(owner, f"{club}members/", "name") == ["Owner"]
    assert listed(owner, f"{club}invitations/") == [invitation["id"]]


def test_an_owner_who_leaves_hands_over_to_the_oldest_member(owner, member, outsider, club):
    join(outsider, owner, club)
    ok(owner.delete(f"{club}members/{owner.user.pk}/"), 204)
    assert [ok(each.get(club))["is_owner"] for each in (member, outsider)] == [True, False]


def test_the_last_member_cannot_leave(owner, club):
    refused(owner.delete(f"{club}members/{owner.user.pk}/"), 409, "last_member")


def test_a_stranger_cannot_be_removed(owner, outsider, club):
    refused(owner.delete(f"{club}members/{outsider.user.pk}/"), 404, "not_found")
