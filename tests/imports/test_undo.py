"""Undoing a whole import."""

from datetime import timedelta

import pytest
from django.utils import timezone

from scoring.imports import storing, undoing
from scoring.models import Import, Match
from scoring.services import club_merge
from tests.client import ok, refused
from tests.imports.transfer import SHEET, club_path, counts, history, people, upload
from tests.scoring.helpers import at, column, start, stored

LONGER = SHEET + "2024-03-08,5,10,\n2024-03-15,20,,35\n"


def imported(client, content=SHEET, **options):
    return f"imports/{ok(upload(client, content, **options), 201)['id']}/"


def test_undoing_leaves_nothing_and_the_file_can_be_imported_again(owner):
    start(owner, 2)
    before = stored()
    path = imported(owner, names={"Chloé": "Clo"})
    [listed] = ok(owner.get(club_path(owner, "imports/")))["results"]
    assert (f"imports/{listed['id']}/", listed["files"], listed["matches"]) == (path, "scores", 2)
    ok(owner.delete(path), 204)
    assert stored() == before
    refused(owner.delete(path), 404, "not_found")
    assert (counts(owner, SHEET), "Chloé" in people(owner)) == ((2, 0), True)


def test_updated_matches_come_back_and_later_imports_go_first(owner):
    first = imported(owner)
    before = column(history(owner), "id")
    second = imported(owner, LONGER, changed="update")
    refused(owner.delete(first), 409, "import_updated")
    ok(owner.delete(second), 204)
    assert column(history(owner), "id") == before
    ok(owner.delete(first), 204)
    assert not Match.objects.exists()


def test_work_done_since_is_not_lost(owner):
    path = imported(owner, LONGER)
    edited, moved, _untouched = history(owner)
    ok(owner.patch(at(edited), {"note": "Rain"}))
    ok(owner.patch(at(moved), {"club": ok(owner.post("clubs/", {"name": "Work"}), 201)["id"]}))
    ok(owner.delete(path), 204)
    assert column(history(owner), "id") == [moved["id"]]
    assert column(ok(owner.post(at(edited, "restore/")))["seats"], "name") == ["Anne", "Bruno", "Chloé"]


def test_a_player_who_has_played_since_stays(owner):
    path = imported(owner)
    start(owner, 2)
    ok(owner.delete(path), 204)
    assert set(people(owner)) == {"Anne", "Bruno"}


def test_only_its_maker_or_the_owner_can_and_for_thirty_days(owner, member, outsider):
    club = owner.user.default_club_id
    path = imported(owner)
    refused(outsider.delete(path), 404, "not_found")
    refused(member.delete(path), 403, "permission_denied")
    for client in (member, owner):
        ok(client.delete(imported(member, "Anne,Zoé\n5,10", club=club)), 204)
    Import.objects.update(touched_at=timezone.now() - timedelta(days=31))
    refused(owner.delete(path), 404, "not_found")


def test_an_undo_that_is_cut_short_hides_everything_and_is_finished_later(owner, monkeypatch):
    path = imported(owner)
    with monkeypatch.context() as patch:
        patch.setattr(storing, "discard", lambda batch: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            undoing.undo(Import.objects.get().public_id, None)
    assert (history(owner), people(owner)) == ([], {})
    refused(owner.delete(path), 404, "not_found")
    assert not any(stored().values())


def test_a_match_that_two_clubs_had_outlasts_the_undo_after_their_merge(owner):
    path, work = imported(owner), ok(owner.post("clubs/", {"name": "Work"}), 201)["id"]
    imported(owner, club=work)
    club_merge.merge(owner.user, work, owner.user.default_club_id)
    ok(owner.delete(path), 204)
    assert len(history(owner)) == 2


def test_an_edited_match_can_be_imported_again_after_the_undo(owner):
    path = imported(owner)
    ok(owner.patch(at(history(owner)[0]), {"note": "Rain"}))
    ok(owner.delete(path), 204)
    assert counts(owner, SHEET) == (2, 0)


def test_it_restores_nothing_in_another_club(owner):
    imported(owner)
    old = history(owner)[1]
    path, work = imported(owner, LONGER, changed="update"), ok(owner.post("clubs/", {"name": "Work"}), 201)["id"]
    ok(owner.post(at(old, "restore/")))
    ok(owner.patch(at(old), {"club": work}))
    ok(owner.delete(at(old)), 204)
    ok(owner.delete(path), 204)
    refused(owner.get(at(old)), 404, "not_found")


def test_someone_merged_into_an_imported_player_stays(owner):
    earlier = ok(owner.post("players/", {"name": "Annie"}), 201)["id"]
    path = imported(owner)
    ok(owner.post(f"players/{earlier}/merge/", {"into": people(owner)["Anne"]}))
    ok(owner.delete(path), 204)
    assert list(people(owner)) == ["Anne"]
