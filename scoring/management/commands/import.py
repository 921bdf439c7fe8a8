from argparse import ArgumentParser
from collections import Counter
from dataclasses import fields
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from accounts.models import Club
from rami.database import upgrading
from rami.management.base import Command as BaseCommand
from rami.text import names
from scoring.imports import service
from scoring.imports.options import Options, split_names


class Command(BaseCommand):
    help = "Import a score sheet (CSV, TSV, aligned text, .xlsx) or a JSON export into a club."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--club", default="", help="its name, a member's username or the start of its id")
        parser.add_argument("--dry-run", action="store_true", help="only say what would be imported")
        parser.add_argument("--date-order", choices=["day_first", "month_first"], default="")
        parser.add_argument("--scores", choices=["rounds", "running"], default="")
        parser.add_argument("--last-row", choices=["round", "totals"], default="")
        parser.add_argument("--ignore-totals", action="store_true", help="drop totals rows without checking them")
        parser.add_argument("--players", type=split_names, default=(), help="the players' columns or names, by commas")
        parser.add_argument("--ignore", type=split_names, default=(), help="columns' names or letters, by commas")
        parser.add_argument("--encoding", default="")
        parser.add_argument("--sheet", default="", help="in a workbook")

    def handle(self, *args: Any, file: Path, club: str, dry_run: bool, **given: Any) -> None:
        try:
            raw = file.read_bytes()
        except OSError as error:
            facts = {"path": file, "cause": error.strerror}
            raise CommandError(_("Cannot open %(path)s (%(cause)s).") % facts) from None
        upgrading.upgrade()
        options = Options(**{field.name: given[field.name] for field in fields(Options)})
        self.report(service.import_file(_find_club(club), raw, options, dry_run=dry_run, progress=self.progress))

    def progress(self, done: int, total: int) -> None:
        line = _("Saving matches: %(done)s of %(total)s") % {"done": done, "total": total}
        self.stderr.write(line, style_func=str, ending="\r" if self.stderr.isatty() and done < total else "\n")

    def report(self, outcome: service.ImportResult) -> None:
        totals: Counter[str] = Counter()
        for match in outcome.matches:
            totals.update({match.seats[number].name: total for number, total in match.totals().items()})
        rounds = sum(len(match.rounds) for match in outcome.matches)
        found = {"matches": len(outcome.matches), "rounds": rounds}
        self.stdout.write(_("Matches: %(matches)s. Rounds: %(rounds)s.") % found)
        for name, total in totals.items():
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
