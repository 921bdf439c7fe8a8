"""Putting a backup in the database's place. The backup itself is only read."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils.translation import gettext as _

from rami.database import backups, checksums, copying, files, upgrading, versions
from rami.datadir import SetupError


def restore(backup: Path) -> Path | None:
    """Restore a backup. Returns the path of a copy of the database that it replaced, or None if there was none."""
    live = connections[DEFAULT_DB_ALIAS]
    on_sqlite = live.vendor == "sqlite"
    path = Path(live.settings_dict["NAME"])
    failed = _("Cannot restore %(path)s (%(cause)s). Nothing was changed.")
    with backups.reporting(failed, backup), files.draft_in(path.parent if on_sqlite else settings.DATA_DIR) as draft:
        _prepare(backup, draft)
        return _swap_file(draft, path) if on_sqlite else _swap_rows(draft, live)


def _prepare(backup: Path, draft: Path) -> None:
    files.check_length(backup)
    checksums.verify(backup)
    files.snapshot(backup, draft)
    checksums.remove(draft)
    files.check(draft)
    with files.opened(draft) as file:
        version = versions.Version(file)
        if not version.is_ours:
            raise SetupError(_("%(path)s is not a backup of Rami 500.") % {"path": backup})
        if version.is_newer:
            raise SetupError(_("%(path)s is from a newer Rami 500. Upgrade before restoring it.") % {"path": backup})
        copying.read_through(version.models(), file)
        versions.migrate(file)


def _in_use() -> SetupError:
    return SetupError(_("The database is in use. Stop every Rami 500 server on it, then restore."))


def _swap_file(draft: Path, path: Path) -> Path | None:
    """Replace the SQLite file. The old one is copied byte for byte, since it may be too damaged to open."""
    kept = None
    if path.exists():
        _require_closed(path)
        kept = backups.new_name("replaced")
        for old, new in zip([path, *files.sidecars(path)], [kept, *files.sidecars(kept)], strict=True):
            if old.exists():
                with files.draft_in(kept.parent) as copy:
                    shutil.copyfile(old, copy)
                    files.put_in_place(copy, new)
    for sidecar in files.sidecars(path):
        sidecar.unlink(missing_ok=True)
    files.put_in_place(draft, path)
    return kept


def _require_closed(path: Path) -> None:
    connections.close_all()
    try:
        with closing(sqlite3.connect(path, timeout=0)) as file:
            file.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
    except sqlite3.Error as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise _in_use() from None


def _swap_rows(draft: Path, live: BaseDatabaseWrapper) -> Path | None:
    with live.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
            " AND application_name = current_setting('application_name')"
        )
        if cursor.fetchone():
            raise _in_use()
    version = versions.Version(live)
    if version.is_newer:
        raise SetupError(_("This database is from a newer Rami 500. Restore into a new, empty one."))
    kept = backups.back_up(backups.new_name("replaced")) if version.is_ours else None
    upgrading.upgrade()
    with files.opened(draft) as file:
        copying.replace_rows(versions.Version(file).models(), file, live)
    return kept
