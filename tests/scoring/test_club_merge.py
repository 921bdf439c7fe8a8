"""Merging and erasing clubs, in steps."""

import pytest
from django.db.models import F

from accounts.models import Club
from accounts.services import clubs
from rami.database import transactions
from scoring.models import Entry, Match, Player, Seat
from scoring.services import club_merge, erasing, players
from tests.client import ok
from tests.imports.transfer import SHEET, counts, history, people
from tests.play import helpers as games
from tests.scoring.helpers import at, column, listed, play, start, totals, typed


@pytest.fixture
def work(owner):
    return clubs.create_club(owner.user, "Work").club_id


@pytest.fixture
def commits(monkeypatch):
    """Makes each step tiny, and a transaction of its own. What is put in the list is called between two of them."""
    between = []
    monkeypatch.setattr(transactions, "LONGEST_BATCH", 0)
    monkeypatch.setattr(transactions.time, "sleep", lambda seconds: between and between.pop(0)())
    for module, name in [(club_merge, "MATCHES"), (club_merge, "PLAYERS"), (erasing, "ROWS"), (players, "SEATS")]:
        monkeypatch.setattr(module, f"{name}_A_STEP", 1)
    return between


def merge(owner, work):
    return club_merge.merge(owner.user, work, owner.user.default_club_id)


def stop():
    raise InterruptedError


def test_a_sheet_that_both_clubs_imported_counts_once_and_stays_imported(owner, work, client):
    counts(owner, SHEET)
    counts(owner, f"{SHEET}2024-03-15,5,10,15\n", club=work)
    assert merge(owner, work) == 2
    assert [totals(match) for match in history(owner)] == [[25, 30, 0], [65, 15], [5, 10, 15]]
    assert listed(owner, "deleted=true") == []
    assert counts(owner, SHEET) == (0, 2)
    client.force_login(owner.user, "django.contrib.auth.backends.ModelBackend")
    assert all("Imported" in client.get(f"/{at(match)}").text for match in history(owner))


@pytest.mark.parametrize("original_arrives", [True, False])
def test_an_original_that_went_on_is_kept_and_its_older_copy_can_be_restored(owner, work, original_arrives):
    home = owner.user.default_club_id
    origin, other = (work, home) if original_arrives else (home, work)
    match = play(owner, start(owner, 2, club=origin), 5, 10)
    counts(owner, owner.get(at(match, "export.json")).content, club=other)
    (copy,) = (each for each in history(owner) if each["id"] != match["id"])
    ok(owner.patch(at(copy), {"note": "Only here"}))
    play(owner, match, 1, 2)
    assert merge(owner, work) == 1
    assert (listed(owner), len(listed(owner, "deleted=true"))) == ([match["id"]], 1)


@pytest.mark.parametrize("edit", ["date", "score"])
def test_a_corrected_copy_is_kept_over_one_whose_player_was_only_renamed(owner, work, edit):
    counts(owner, SHEET, club=work)
    corrected = history(owner)[1]
    if edit == "date":
        ok(owner.patch(at(corrected), {"played_at": "2024-03-09"}))
    else:
        ok(owner.put(at(corrected, "rounds/1/"), typed(130, 25)))
    counts(owner, SHEET)
    anne = people(owner)["Anne"]
    for name in ("Annie", "Anne"):
        ok(owner.patch(f"players/{anne}/", {"name": name}))
    assert merge(owner, work) == 2
    assert listed(owner)[0] == corrected["id"]


def test_a_game_joined_elsewhere_replaces_its_imported_copy(owner, outsider, work):
    home = owner.user.default_club_id
    ok(owner.patch("me/", {"default_club": work}))
    game = games.start(outsider, owner)
    ok(owner.post(games.at(game, "resign/")))
    counts(owner, owner.get(at(game, "export.json")).content, club=home)
    assert club_merge.merge(owner.user, work, home) == 1
    assert listed(owner) == [game["id"]]


def test_a_match_started_during_a_merge_moves_too(owner, work, commits):
    first = start(owner, club=work)
    commits += [lambda: None, lambda: play(owner, start(owner, 4, club=work), 1, 2, 3, 4)]
    merge(owner, work)
    assert [len(match["seats"]) for match in history(owner)] == [3, 4]
    assert {seat["player"] for match in history(owner) for seat in match["seats"]} == set(people(owner).values())
    assert history(owner)[0]["version"] > first["version"]
    assert not Club.objects.filter(pk=work).exists()


def test_a_merge_that_is_stopped_halfway_loses_nothing_and_can_be_finished(owner, work, commits):
    counts(owner, SHEET, club=work)
    before = [totals(match) for match in history(owner)]
    commits.append(stop)
    with pytest.raises(InterruptedError):
        merge(owner, work)
    assert len(set(column(history(owner), "club"))) == 2
    assert not Seat.objects.exclude(player__club=F("match__club")).exists()
    merge(owner, work)
    assert [totals(match) for match in history(owner)] == before


def test_a_club_whose_erasing_was_stopped_is_gone_for_its_owner_and_then_for_good(owner, work, commits):
    counts(owner, SHEET, club=work)
    commits.append(stop)
    with pytest.raises(InterruptedError):
        clubs.delete_club(owner.user, work)
    assert (listed(owner), Match.objects.count()) == ([], 2)
    clubs.erase_abandoned()
    assert (Club.objects.count(), Player.objects.count(), Entry.objects.count()) == (1, 0, 0)


def test_a_long_history_is_renamed_and_merged_in_steps(owner, commits, django_capture_on_commit_callbacks):
    played = [play(owner, start(owner, 2), 5, 10) for _match in range(3)]
    anne, nina = played[0]["seats"][0]["player"], ok(owner.post("players/", {"name": "Nina"}), 201)["id"]
    with django_capture_on_commit_callbacks(execute=True):
        ok(owner.patch(f"players/{anne}/", {"name": "Annie"}))
    assert column(history(owner), "version") == [match["version"] + 1 for match in played]
    assert ok(owner.post(f"players/{anne}/merge/", {"into": nina}))["matches_after"] == 3
    assert [match["seats"][0]["name"] for match in history(owner)] == ["Nina"] * 3


def test_a_shared_write_cannot_go_on_alone(db):
    with pytest.raises(RuntimeError, match="deadlock"), transactions.write(), transactions.write(alone=True):
        pass
