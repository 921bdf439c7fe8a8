"""Bringing the database up to this release."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connections
from django.utils.translation import gettext as _

from rami.database import backups, locks
from rami.database.versions import Version
from rami.datadir import SetupError


@contextmanager
def live_version() -> Iterator[Version]:
    """Yield the database's version under the upgrade lock. Refuses a newer release's, which we could damage."""
    live = connections[DEFAULT_DB_ALIAS]
    name = live.settings_dict["NAME"]
    with (
        backups.reporting(_("Cannot use the database %(path)s (%(cause)s)."), name),
        locks.lock("upgrade"),
    ):
        version = Version(live)
        if version.is_newer:
            message = _("The database %(path)s is from a newer Rami 500. Upgrade, or use “rami restore” on a backup.")
            raise SetupError(message % {"path": name})
        yield version


def upgrade() -> Path | None:
    """Apply any new migrations. An existing SQLite database is backed up first, and that backup's path returned."""
    with live_version() as version:
        if not version.is_behind:
            return None
        on_sqlite = connections[DEFAULT_DB_ALIAS].vendor == "sqlite"
        backup = backups.back_up(backups.new_name("before-upgrade")) if on_sqlite and version.is_ours else None
        try:
            call_command("migrate", interactive=False, verbosity=0)
        except Exception:
            # Nothing changed, so drop the backup: a service that restarts on failure would fill the disk with them.
            if backup and Version(connections[DEFAULT_DB_ALIAS]).applied == version.applied:
                backup.unlink()
            raise
        return backup
