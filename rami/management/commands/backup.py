from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from rami.database import backups, upgrading
from rami.management.base import Command as BaseCommand


class Command(BaseCommand):
    help = "Save the whole database, SQLite or PostgreSQL, as one file. The server can go on running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("to", nargs="?", type=Path, help="a new file, or a folder (default: the data folder's)")

    def handle(self, *args: Any, to: Path | None, **options: Any) -> None:
        with upgrading.live_version() as version:
            if not version.is_ours:
                raise CommandError(_("There is nothing to back up. Use the same settings as for “rami serve”."))
        path = to if to and not to.is_dir() else backups.new_name("rami", to)
        if path.exists():
            raise CommandError(_("%(path)s exists already. Choose another name.") % {"path": path})
        backups.require_readable(backups.back_up(path))
        self.stdout.write(_("Backed up to %(path)s") % {"path": path})
        if (key := settings.DATA_DIR / "secret_key").exists():
            self.stdout.write(_("To move to another machine, take %(path)s too.") % {"path": key})
