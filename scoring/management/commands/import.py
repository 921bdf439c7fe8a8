from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from accounts.models import Club
from rami.database import upgrading
from rami.management.base import Command as BaseCommand
from rami.text import names
from scoring.imports import service
from scoring.imports.options import OPTIONS, Options


class Command(BaseCommand):
    help = "Import a score sheet (CSV, TSV, aligned text, .xlsx) or a JSON export into a club."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--club", default="", help="its name, a member's username or the start of its id")
        parser.add_argument("--dry-run", action="store_true", help="only say what would be imported")
        for name, option in OPTIONS.items():
            kind: dict[str, Any] = {"action": "store_true"} if option.is_switch else {"choices": option.choices or None}
            parser.add_argument(f"--{name.replace('_', '-')}", help=option.help, **kind)

    def handle(self, *args: Any, file: Path, club: str, dry_run: bool, **given: Any) -> None:
        try:
            raw = file.read_bytes()
        except OSError as error:
            facts = {"path": file, "cause": error.strerror}
            raise CommandError(_("Cannot open %(path)s (%(cause)s).") % facts) from None
        upgrading.upgrade()
        options = Options.from_input(given)
        self.report(service.import_file(_find_club(club), raw, options, dry_run=dry_run, progress=self.progress))

    def progress(self, done: int, total: int) -> None:
        line = _("Saving matches: %(done)s of %(total)s") % {"done": done, "total": total}
        self.stderr.write(line, style_func=str, ending="\r" if self.stderr.isatty() and done < total else "\n")

    def report(self, outcome: service.ImportResult) -> None:
        found = {"matches": len(outcome.matches), "rounds": outcome.rounds}
        self.stdout.write(_("Matches: %(matches)s. Rounds: %(rounds)s.") % found)
        for name, total in outcome.totals().items():
            self.stdout.write(f"  {name}: {total}")
        if outcome.ignored_columns:
            self.stdout.write(_("Ignored columns: %(columns)s") % {"columns": ", ".join(outcome.ignored_columns)})
        for warning in outcome.warnings:
            self.stdout.write(warning["detail"])
        counts = {"created": outcome.created, "skipped": outcome.skipped}
        if outcome.dry_run:
            self.stdout.write(_("Nothing was saved. New: %(created)s. Already there: %(skipped)s.") % counts)
        else:
            self.stdout.write(_("Imported: %(created)s. Already there: %(skipped)s.") % counts)


def _find_club(wanted: str) -> Club:
    everyone = list(Club.objects.prefetch_related("memberships__user"))
    if not everyone:
        raise CommandError(_("There is no club yet. Start the server and make an account first."))
    found = [club for club in everyone if not wanted or _answers_to(club, wanted)]
    if len(found) == 1:
        return found[0]
    choices = [
        f"  {club.pk.hex[:8]}  {club} ({', '.join(str(member.user) for member in club.memberships.all())})"
        for club in found or everyone
    ]
    raise CommandError("\n".join([_("Say which club with --club:"), *choices]))


def _answers_to(club: Club, wanted: str) -> bool:
    usernames = [member.user.username_key for member in club.memberships.all()]
    by_id = len(wanted) >= 4 and club.pk.hex.startswith(wanted.lower().replace("-", ""))
    return by_id or names.key(wanted) in (names.key(club.name), *usernames)
