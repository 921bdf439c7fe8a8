import pytest

from accounts.models import Club, Token, User
from scoring.models import Match, Player
from tests.accounts.helpers import ANNE, browser, join, listed
from tests.client import ok, refused


@pytest.fixture
def played(owner, match):
    entries = [{"player": seat["name"], "score": 10} for seat in match["seats"]]
    return ok(owner.post(f"matches/{match['id']}/rounds/", {"entries": entries}), 201)


def test_a_club_with_nobody_left_goes_with_its_matches(owner, played):
    binned = ok(owner.post("matches/", {"players": ["Anne", "David"]}), 201)
    ok(owner.delete(f"matches/{binned['id']}/"), 204)
    ok(owner.delete("me/"), 204)
    assert [model for model in (User, Token, Club, Player, Match) if model._base_manager.exists()] == []
    refused(owner.get("me/"), 401, "authentication_failed")


def test_a_shared_club_passes_whole_to_its_oldest_member(owner, member, outsider, club, played):
    join(outsider, owner, club)
    ok(owner.delete("me/"), 204)
    assert [ok(each.get(club))["is_owner"] for each in (member, outsider)] == [True, False]
    assert ok(member.get(f"matches/{played['id']}/")) == played


def test_a_members_matches_stay_in_the_club(owner, member, club):
    match = ok(member.post("matches/", {"players": ["Anne", "Bruno"]}), 201)
    ok(member.delete("me/"), 204)
    assert ok(owner.get(f"matches/{match['id']}/")) == match
    assert listed(owner, f"{club}members/", "is_owner") == [True]


def test_a_match_moved_to_a_shared_club_outlives_its_first_club(owner, outsider, played):
    shared = join(owner, outsider, f"clubs/{outsider.user.default_club_id}/")["id"]
    moved = ok(owner.patch(f"matches/{played['id']}/", {"club": shared}))
    ok(owner.delete("me/"), 204)
    assert ok(outsider.get(f"matches/{played['id']}/")) == moved


def test_sessions_end_and_the_username_is_free_again(anne, anonymous):
    session = browser(anne.user)
    ok(session.delete("me/"), 204)
    ok(anonymous.post("auth/register/", ANNE), 201)
    refused(session.get("me/"), 401, "not_authenticated")
