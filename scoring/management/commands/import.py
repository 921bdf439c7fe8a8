import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from uuid import UUID

from django.core.management.base import CommandError
from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.models import Club
from rami.api.exception_handler import error_body
from rami.database import upgrading
from rami.management.base import Command as BaseCommand
from rami.text import names
from scoring.imports import service, undoing
from scoring.imports.options import ImportOptions, MapField, Options
from scoring.imports.parsed import ParsedFile


class Command(BaseCommand):
    help = "Import score sheets (text, .xlsx, .xls, .ods) or JSON exports into a club."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, nargs="*")
        parser.add_argument("--club", default="", help="its name, a member's username or the start of its id")
        parser.add_argument("--dry-run", action="store_true", help="only say what would be imported")
        parser.add_argument("--undo", type=UUID, metavar="ID", help="undo an earlier import instead")
        for name, field in ImportOptions().fields.items():
            kind: dict[str, Any] = {"choices": getattr(field, "choices", None)}
            if isinstance(field, serializers.BooleanField):
                kind = {"action": "store_true"}
            elif isinstance(field, MapField):
                kind = {"action": "append", "metavar": "N=JSON" if name == "per_file" else "KEY=VALUE"}
            parser.add_argument(f"--{name.replace('_', '-')}", help=str(field.help_text), **kind)

    def handle(self, *args: Any, file: list[Path], club: str, dry_run: bool, undo: UUID | None, **given: Any) -> None:
        if bool(file) == bool(undo) or (undo and dry_run):
            raise CommandError(_("Name the files to import, or give only --undo."))
        sources, options = [_open(path) for path in file], _options(given)
        upgrading.upgrade()
        if undo:
            undoing.undo(undo, None)
            self.stdout.write(_("The import was undone."))
        else:
            self.report(
                service.import_files(_find_club(club), sources, options, dry_run=dry_run, progress=self.progress)
            )

    def progress(self, done: int, total: int) -> None:
        line = _("Saving matches: %(done)s of %(total)s") % {"done": done, "total": total}
        self.stderr.write(line, style_func=str, ending="\r" if self.stderr.isatty() and done < total else "\n")

    def report(self, outcome: service.Outcome) -> None:
        for file in outcome.files:
            self.show_reading(file)
        found = {"matches": len(outcome.verdicts), "rounds": outcome.rounds}
        self.stdout.write(_("Matches: %(matches)s. Rounds: %(rounds)s.") % found)
        for name, total in outcome.totals().items():
            self.stdout.write(f"  {name}: {total}")
        people = outcome.people.listed() if outcome.people else []
        for each in (each for each in people if names.key(each["name"]) != names.key(each["player"])):
            self.stdout.write(f"  {each['name']} → {each['player']}")
        if new := ", ".join(each["player"] for each in people if each["new"]):
            self.stdout.write(_("New players: %(names)s") % {"names": new})
        if outcome.ignored_columns:
            self.stdout.write(_("Ignored columns: %(columns)s") % {"columns": ", ".join(outcome.ignored_columns)})
        for warning in outcome.warnings:
            self.stdout.write(warning["detail"])
        counts = {"created": outcome.created, "skipped": outcome.skipped}
        if outcome.dry_run:
            self.stdout.write(_("Nothing was saved. New: %(created)s. Already there: %(skipped)s.") % counts)
        else:
            self.stdout.write(_("Imported: %(created)s. Already there: %(skipped)s.") % counts)
        if outcome.updated:
            told = _("To update: %(count)s.") if outcome.dry_run else _("Updated: %(count)s.")
            self.stdout.write(told % {"count": outcome.updated})
        if outcome.id:
            self.stdout.write(_("To undo this: rami import --undo %(id)s") % {"id": outcome.id})

    def show_reading(self, file: ParsedFile) -> None:
        """In the options' own words, ready to be corrected."""
        if reading := file.reading:
            self.stdout.write(f"{file.name}: --layout {reading.layout} --scores {reading.scores}")
            self.stdout.write("  " + ", ".join(f"{key}={role}" for key, role in reading.columns.items()))
            rows = [str(match.row) for match in file.matches]
            self.stdout.write(
                "  " + _("Matches start on rows: %(rows)s") % {"rows": ", ".join(rows[:50] + ["…"] * (len(rows) > 50))}
            )


def _open(path: Path) -> service.Source:
    try:
        return path.name.encode(errors="replace").decode(), path.read_bytes()
    except OSError as error:
        raise CommandError(_("Cannot open %(path)s (%(cause)s).") % {"path": path, "cause": error.strerror}) from None


def _options(given: dict[str, Any]) -> Options:
    chosen = {name: given[name] for name in ImportOptions().get_fields() if given.get(name)}
    try:
        for name, pairs in chosen.items():
            if name == "per_file":
                chosen[name] = {key: json.loads(own) for key, own in (pair.split("=", 1) for pair in pairs)}
            elif isinstance(pairs, list):
                chosen[name] = dict(pair.rsplit("=", 1) for pair in pairs)
        return Options.from_input(ImportOptions.read(chosen))
    except ValueError:
        raise CommandError(_("Write --%(flag)s as KEY=VALUE: see --help.") % {"flag": name.replace("_", "-")}) from None
    except serializers.ValidationError as error:
        raise CommandError(error_body(error)["errors"][0]["detail"]) from None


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
