from accounts.services import users
from tests.accounts.helpers import ANNE, join, listed
from tests.client import ok, refused


def ticket(guest):
    return {"ticket": ok(guest.post("auth/login/", ANNE))["bring_along"]["ticket"]}


def test_the_offer_alone_moves_nothing(owner, anne, match):
    offer = ok(owner.post("auth/login/", ANNE))["bring_along"]
    assert [club["id"] for club in offer["clubs"]] == [match["club"]]
    assert (listed(anne, "matches/"), listed(owner, "matches/")) == ([], [match["id"]])


def test_accepting_moves_the_club_and_can_be_retried(owner, member, anne, match, club):
    offer = ticket(owner)
    for _ in range(2):
        ok(anne.post("me/bring-along/", offer), 204)
    assert listed(anne, "matches/") == listed(member, "matches/") == [match["id"]]
    assert ok(anne.get(club))["is_owner"]
    refused(owner.get("me/"), 401, "authentication_failed")


def test_a_club_that_both_were_in_is_not_doubled(owner, anne, club):
    join(anne, owner, club)
    ok(anne.post("me/bring-along/", ticket(owner)), 204)
    assert listed(anne, f"{club}members/", "is_owner") == [True]


def test_a_mere_member_brings_no_ownership(member, anne, club):
    ok(anne.post("me/bring-along/", ticket(member)), 204)
    assert not ok(anne.get(club))["is_owner"]


def test_a_ticket_is_for_one_account_and_one_day(owner, anne, outsider, monkeypatch):
    offer = ticket(owner)
    refused(outsider.post("me/bring-along/", offer), 400, "invalid_ticket")
    refused(anne.post("me/bring-along/", {"ticket": "x" + offer["ticket"]}), 400, "invalid_ticket")
    monkeypatch.setattr(users, "TICKET_SECONDS", -1)
    refused(anne.post("me/bring-along/", offer), 400, "invalid_ticket")


def test_a_guest_who_has_since_registered_is_left_alone(owner, anne, club):
    offer = ticket(owner)
    ok(owner.post("auth/register/", {**ANNE, "username": "Bruno"}), 201)
    ok(anne.post("me/bring-along/", offer), 204)
    assert (owner.get(club).status_code, anne.get(club).status_code) == (200, 404)
