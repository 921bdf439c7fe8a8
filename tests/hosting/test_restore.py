import sqlite3
from contextlib import closing

import pytest
from django.core.checks.registry import registry
from django.core.management import CommandError, call_command
from django.db import connection

from accounts.models import User
from accounts.services import users
from rami.database import checksums, files
from rami.datadir import SetupError
from tests.hosting.live import NEWER, execute, run, sqlite_only


def names():
    return sorted(User.objects.values_list("name", flat=True))


@pytest.fixture
def backup(live, tmp_path):
    """It holds Anne. The live database has Bruno too."""
    users.create_guest("Anne")
    run("backup", tmp_path / "backup")
    users.create_guest("Bruno")
    return tmp_path / "backup"


def test_it_restores_and_can_be_undone(backup, tmp_path):
    before = backup.read_bytes()
    said = run("restore", backup)
    (kept,) = (tmp_path / "backups").iterdir()
    assert (names(), backup.read_bytes()) == (["Anne"], before)
    assert str(kept) in said
    run("restore", kept)
    assert names() == ["Anne", "Bruno"]


def test_a_backup_is_private_and_overwrites_nothing(backup, tmp_path):
    assert backup.stat().st_mode & 0o077 == 0
    with pytest.raises(CommandError, match="exists already"):
        run("backup", backup)
    with pytest.raises(SetupError, match="Cannot back up"):
        run("backup", tmp_path / "nowhere" / "backup")


def test_a_bad_file_changes_nothing(backup, tmp_path):
    checksums.remove(backup)  # as in a backup of release 0.1.0, so that each of the other checks is reached
    good, bad = backup.read_bytes(), tmp_path / "bad"
    for content, statements, said in [
        (good[:8192] + b"\xff" * 8192 + good[16384:], "", "Nothing was changed"),
        (good[:-4096], "", "Nothing was changed"),
        (good[:-1], "", "cut short"),
        (b"Anne,Bruno\n" * 100, "", "not a database"),
        (b"", "", "not a backup"),
        (b"", "CREATE TABLE notes (text)", "not a backup"),
        (b"", f"CREATE TABLE django_migrations (id, app, name, applied); {NEWER}", "not a backup"),
        (good, "DELETE FROM accounts_club", "FOREIGN KEY"),
        (good.replace(b"Anne", b"Ann\xff"), "", "a value in accounts_user cannot be read"),
        (good, "UPDATE accounts_membership SET id = 'no id'", "a value in accounts_membership cannot be read"),
        (good, NEWER, "from a newer"),
    ]:
        bad.write_bytes(content)
        if statements:
            execute(bad, statements)
        with pytest.raises(SetupError, match=said):
            run("restore", bad)
    with pytest.raises(SetupError, match="No such file"):
        run("restore", tmp_path / "missing")
    assert names() == ["Anne", "Bruno"]
    assert [*tmp_path.glob(".draft*"), *tmp_path.glob("backups/*")] == []


@sqlite_only
@pytest.mark.parametrize("intact", [0, 4096])
def test_it_works_over_a_corrupt_database_and_keeps_it(live, backup, tmp_path, intact):
    connection.close()
    ruined = live.read_bytes()[:intact] + b"\xff" * 20_480
    live.write_bytes(ruined)
    run("restore", backup)
    assert names() == ["Anne"]
    assert [path.read_bytes() for path in tmp_path.glob("backups/replaced-*.sqlite3")] == [ruined]


def test_the_checks_before_it_are_given_no_database_to_open(backup, monkeypatch):
    given = []

    def check(databases, **kwargs):
        given.append(databases)
        return []

    monkeypatch.setattr(registry, "registered_checks", set())
    registry.register(check)
    call_command("restore", backup, skip_checks=False)
    assert given == [[]]


@sqlite_only
def test_what_a_killed_server_left_in_its_log_is_kept_but_not_replayed(live, backup, tmp_path):
    left = {path: path.read_bytes() for path in (live, files.sidecars(live)[0])}
    connection.close()
    for path, content in left.items():
        path.write_bytes(content)
    run("restore", backup)
    assert names() == ["Anne"]
    with closing(sqlite3.connect(next(tmp_path.glob("backups/replaced-*.sqlite3")))) as kept:
        assert kept.execute("SELECT count(*) FROM accounts_user").fetchone() == (2,)


def test_one_changed_byte_fails_the_checksum(backup):
    backup.write_bytes(backup.read_bytes().replace(b"Anne", b"Anna"))
    with pytest.raises(SetupError, match="checksum is wrong"):
        run("restore", backup)
    assert names() == ["Anne", "Bruno"]


def test_a_backup_that_served_as_a_database_can_still_be_restored(backup):
    execute(backup, "PRAGMA journal_mode=WAL; UPDATE accounts_user SET name = 'Anna'")
    run("restore", backup)
    assert names() == ["Anna"]


@sqlite_only
def test_a_backup_that_could_not_be_restored_is_kept_with_a_warning(live, backup, tmp_path):
    execute(live, "UPDATE accounts_user SET name = CAST(x'ff' AS TEXT)")
    with pytest.raises(SetupError, match="a value in accounts_user cannot be read"):
        run("backup", tmp_path / "second")
    assert (tmp_path / "second").exists()


@sqlite_only
def test_commits_reach_the_drive_itself(db):
    with connection.cursor() as cursor:
        assert [cursor.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")] == [(2,), (1,)]
