from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from rami.database import restoring
from rami.management.base import Command as BaseCommand


class Command(BaseCommand):
    help = "Check a backup, then put it in place of the database, of which a copy is kept. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        kept = restoring.restore(file)
        self.stdout.write(_("Restored %(path)s") % {"path": file})
        if kept:
            self.stdout.write(_("What it replaced is kept in %(path)s") % {"path": kept})
