"""An import takes several transactions, and yet appears whole or not at all."""

import pytest
from django.utils import timezone

from rami.database import transactions
from scoring.imports import service, storing
from scoring.imports.options import Options
from scoring.models import Import, Match, Player
from scoring.services import club_merge
from tests.client import ok, refused
from tests.imports.transfer import SHEET, club_path, counts, export, history, people, upload
from tests.scoring.helpers import start, stored


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    monkeypatch.setattr(storing, "ROWS_A_TRANSACTION", 4)
    monkeypatch.setattr(transactions, "PAUSE", 0)


def import_file(owner, meanwhile):
    """Calls `meanwhile` between transactions, once the first match is written."""
    steps = []

    def progress(done, total):
        if done == total and not steps:
            steps.append(meanwhile())

    return service.import_files(
        owner.user.default_club, [("", SHEET.encode())], Options(), dry_run=False, progress=progress
    )


def visible(owner):
    return history(owner), people(owner), ok(owner.get(club_path(owner, "stats/"))), export(owner, "json")


def fail():
    raise OSError("disk full")


@pytest.fixture
def die(owner, monkeypatch):
    """As when the process is killed: nothing is cleaned up."""

    def die():
        with monkeypatch.context() as patch:
            patch.setattr(storing, "discard", lambda batch: None)
            with pytest.raises(OSError, match="disk full"):
                import_file(owner, fail)
        assert Match.objects.filter(added_by__done=False).count() == 2

    return die


def test_a_failure_leaves_no_row(owner):
    start(owner, 2)
    before = stored()
    with pytest.raises(OSError, match="disk full"):
        import_file(owner, fail)
    assert stored() == before


def test_a_dead_import_shows_nowhere_and_the_next_clears_it(owner, die):
    start(owner, 2)
    before = visible(owner)
    die()
    assert visible(owner) == before
    refused(owner.get(f"players/{Player.with_pending.get(name='Chloé').pk}/"), 404, "not_found")
    refused(upload(owner, SHEET), 409, "import_in_progress")
    Import.objects.update(touched_at=timezone.now() - storing.GIVEN_UP_AFTER)
    assert counts(owner, SHEET) == (2, 0)
    assert (Match.objects.count(), Player.with_pending.count(), len(people(owner))) == (3, 3, 3)


def test_a_dead_import_holds_no_player_back(owner, die):
    anne, bruno, chloe = (ok(owner.post("players/", {"name": name}), 201)["id"] for name in ("Anne", "Bruno", "Chloé"))
    die()
    assert ok(owner.post(f"players/{anne}/merge/", {"into": bruno}))["matches_after"] == 0
    ok(owner.delete(f"players/{chloe}/"), 204)
    assert counts(owner, SHEET) == (2, 0)


def test_folding_a_club_leaves_a_dead_import_behind(owner, die):
    source = owner.user.default_club_id
    die()
    other = ok(owner.post("clubs/", {"name": "Work"}), 201)["id"]
    club_merge.merge(owner.user, source, other)
    assert (Match.objects.count(), Player.with_pending.count()) == (0, 0)


def test_a_name_added_meanwhile_is_the_same_player(owner):
    import_file(owner, lambda: start(owner, 2))
    assert Player.with_pending.count() == 3
    assert {match["seats"][0]["player"] for match in history(owner)} == {people(owner)["Anne"]}


def test_removing_a_player_meanwhile_undoes_the_import(owner):
    anne = ok(owner.post("players/", {"name": "Anne"}), 201)["id"]
    with pytest.raises(storing.Interrupted):
        import_file(owner, lambda: ok(owner.delete(f"players/{anne}/"), 204))
    assert not any(stored().values())
