"""What `serve` does for a SQLite database by itself."""

import os

import pytest
from django.db import connection

from accounts.services import users
from rami.database import backups, files, upgrading, versions
from rami.datadir import SetupError
from tests.hosting.live import NEWER, execute, sqlite_only

pytestmark = sqlite_only


def kept():
    return sorted(path.name for path in backups.folder().iterdir())


def test_daily_backups_rotate_and_leave_other_files(live, settings):
    settings.DAILY_BACKUPS = 2
    old = ["daily-2020-01-01.sqlite3", "daily-2020-01-02.sqlite3", "daily-mine.sqlite3", "rami-2019-01-01.sqlite3"]
    for name in [*old, ".draft-abandoned", ".draft-busy"]:
        (backups.folder() / name).touch()
    os.utime(backups.folder() / ".draft-abandoned", (0, 0))
    backups.back_up_daily()
    (today,) = set(kept()) - {*old, ".draft-busy"}
    assert kept() == sorted([".draft-busy", *old[1:], today])
    first = (backups.folder() / today).read_bytes()
    users.create_guest()
    backups.back_up_daily()
    assert (backups.folder() / today).read_bytes() == first


def test_damage_does_not_push_out_a_good_backup(live, settings):
    settings.DAILY_BACKUPS = 1
    (backups.folder() / "daily-2020-01-01.sqlite3").touch()
    users.create_guest()
    execute(live, "DELETE FROM accounts_club")
    with pytest.raises(SetupError, match="Cannot back up"):
        backups.back_up_daily()
    assert kept() == ["daily-2020-01-01.sqlite3"]


def test_an_upgrade_backs_up_first_and_failed_ones_do_not_pile_up(live):
    assert upgrading.upgrade() is None
    execute(live, "DROP TABLE rami_submission")
    execute(live, "DROP TABLE rami_ratecounter; DELETE FROM django_migrations WHERE app = 'rami'")
    execute(live, "CREATE TABLE rami_tally (in_the_way)")
    with pytest.raises(SetupError, match="already exists"):
        upgrading.upgrade()
    assert kept() == []

    execute(live, "DROP TABLE rami_tally")
    backup = upgrading.upgrade()
    assert kept() == [backup.name]
    assert not versions.Version(connection).is_behind
    with files.opened(backup) as file:
        assert versions.Version(file).is_behind


def test_a_newer_database_is_not_upgraded(live):
    execute(live, NEWER)
    with pytest.raises(SetupError, match="from a newer Rami 500"):
        upgrading.upgrade()
