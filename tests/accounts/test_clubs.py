from scoring.models import Player
from tests.accounts.helpers import listed
from tests.client import ok, refused


def test_clubs_are_created_and_renamed(owner, club):
    ok(owner.post("clubs/", {"name": "Work"}), 201)
    assert listed(owner, "clubs/", "name") == ["Work", "My club"]
    ok(owner.patch(club, {"name": "Home"}))
    assert listed(owner, "clubs/", "name") == ["Work", "Home"]


def test_deleting_the_only_club_erases_its_history_and_starts_another(owner, club, match):
    ok(owner.delete(club), 204)
    assert listed(owner, "clubs/") == [ok(owner.get("me/"))["default_club"]] != [match["club"]]
    assert not Player.objects.exists()


def test_a_shared_club_cannot_be_deleted(owner, member, club):
    refused(owner.delete(club), 409, "club_has_members")
    ok(member.get(club))
