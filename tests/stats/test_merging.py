from datetime import timedelta

import pytest
from django.utils import timezone

from tests.client import ok, refused
from tests.imports.transfer import people
from tests.scoring.helpers import at, backdate_deletion, column, play, start, stored
from tests.stats.reading import of_club, of_player, pick


@pytest.fixture
def ids(owner):
    """Anne and Annie have each beaten Bruno."""
    play(owner, start(owner, 2), 500, 0)
    match = ok(owner.post("matches/", {"players": ["Annie", "Bruno"]}), 201)
    entries = [{"player": "Annie", "score": 510}, {"player": "Bruno", "score": 5}]
    ok(owner.post(at(match, "rounds/"), {"entries": entries}), 201)
    return people(owner)


def merge(client, player, into, **fields):
    return client.post(f"players/{player}/merge/", {"into": into, **fields})


def link(client, player, other):
    return client.patch(f"players/{player}/", {"user": other and str(other.user.pk)})


def test_a_preview_says_what_the_merge_then_does(owner, ids):
    of_club(owner)
    before = stored()
    preview = ok(merge(owner, ids["Annie"], ids["Anne"], dry_run=True))
    assert pick(preview, "matches_moved", "matches_after") == (1, 2)
    assert stored() == before
    assert ok(merge(owner, ids["Annie"], ids["Anne"])) == preview
    anne = of_player(owner, "Anne")
    assert (*pick(anne, "wins", "best_round", "current_streak"), len(anne["rating_history"])) == (2, 510, 2, 2)
    assert "Annie" not in people(owner)


@pytest.mark.parametrize("dry_run", [True, False])
def test_refusals(owner, member, outsider, ids, dry_run):
    foreign = ok(outsider.post("players/", {"name": "Anne"}), 201)["id"]
    ok(link(owner, ids["Anne"], owner))
    ok(link(owner, ids["Annie"], member))
    before = stored()
    for into, status, code in [
        (ids["Bruno"], 409, "played_together"),
        (ids["Anne"], 400, "duplicate_player"),
        (ids["Annie"], 409, "different_accounts"),
        (foreign, 400, "unknown_player"),
    ]:
        refused(merge(owner, ids["Anne"], into, dry_run=dry_run), status, code)
    assert stored() == before


def test_a_deleted_match_keeps_two_players_apart_until_it_is_past_restoring(owner, match):
    anne, bruno, _ = column(match["seats"], "player")
    ok(owner.delete(at(match)), 204)
    for error in (
        refused(merge(owner, anne, bruno), 409, "played_together"),
        refused(owner.delete(f"players/{anne}/"), 409, "player_has_matches"),
    ):
        assert "a deleted match" in error["detail"]
        assert error["meta"]["until"] == (timezone.now() + timedelta(days=30)).date().isoformat()
    backdate_deletion(match, days=31)
    assert ok(merge(owner, anne, bruno))["matches_after"] == 0


def test_the_account_follows_a_merge(owner, ids):
    ok(link(owner, ids["Annie"], owner))
    assert ok(merge(owner, ids["Annie"], ids["Anne"]))["into"]["user"] == str(owner.user.pk)


def test_a_new_name_shows_in_the_figures(owner, ids):
    of_club(owner)
    ok(owner.patch(f"players/{ids['Annie']}/", {"name": "Nina"}))
    assert of_club(owner)["records"]["best_round"]["name"] == "Nina"
    refused(owner.patch(f"players/{ids['Annie']}/", {"name": "ANNE"}), 409, "name_taken")


def test_members_link_themselves_and_the_owner_anyone(owner, member, outsider, ids):
    ok(link(member, ids["Anne"], owner), 403)
    assert ok(link(member, ids["Anne"], member))["user"] == str(member.user.pk)
    refused(link(member, ids["Annie"], member), 409, "already_linked")
    refused(link(owner, ids["Annie"], outsider), 400, "unknown_member")
    ok(link(owner, ids["Bruno"], owner))
    ok(link(member, ids["Bruno"], None), 403)
    assert ok(link(owner, ids["Anne"], None))["user"] is None
