"""Importing matches."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import account
from accounts.problems import UnknownClub
from accounts.services import clubs
from rami.api.schema import described, route
from rami.api.serializers import ChoiceField, IdField, MomentField, Reply, Strict
from rami.api.views import UploadView
from rami.problems.outages import Busy
from rami.web import rate_limits
from rami.web.body_limits import MOST_FILE_BYTES, FileTooLarge
from scoring.imports import json_export, problems, service
from scoring.imports.options import OPTIONS, Option, Options
from scoring.imports.parsed import ParsedMatch


class Upload(Strict):
    file = serializers.FileField(help_text="CSV, TSV, aligned text, .xlsx, or a JSON export.")
    dry_run = serializers.BooleanField(default=False, help_text="Only say what would be imported.")
    club = IdField(required=False)

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {name: _field(option) for name, option in OPTIONS.items()}


def _field(option: Option) -> Any:
    if option.is_switch:
        return serializers.BooleanField(default=False, help_text=option.help)
    if option.choices:
        return ChoiceField(list(option.choices), required=False, help_text=option.help)
    return serializers.CharField(required=False, max_length=option.max_length, help_text=option.help)


class ImportedMatch(Reply):
    played_at = MomentField(allow_null=True, help_text="Null without a date: it gets the import's.")
    rounds = serializers.SerializerMethodField()
    totals = serializers.SerializerMethodField()

    def get_rounds(self, match: ParsedMatch) -> int:
        return len(match.rounds)

    def get_totals(self, match: ParsedMatch) -> dict[str, int]:
        return match.totals_by_name()


class SheetWarning(Reply):
    code = serializers.CharField()
    detail = serializers.CharField()
    meta = serializers.DictField(help_text="`option` names the option that settles it, if one does.")


class Imported(Reply):
    matches = ImportedMatch(many=True, help_text="All those in the file.")
    ignored_columns = serializers.ListField(child=serializers.CharField())
    warnings = SheetWarning(many=True)
    created = serializers.IntegerField(help_text="In a dry run, how many would be.")
    skipped = serializers.IntegerField(help_text="Those that the club has already.")
    dry_run = serializers.BooleanField()


def _refusals() -> list[Any]:
    kinds = [*vars(problems).values(), json_export.NotAnExport]
    return [kind for kind in kinds if isinstance(kind, type) and hasattr(kind, "code")]


class ImportsView(UploadView):
    @route(
        "import_matches",
        {201: Imported, 200: described(Imported, "A dry run.")},
        body=Upload,
        refusals=[*_refusals(), UnknownClub, Busy, "null_characters_not_allowed"],
    )
    def post(self, request: Request) -> Response:
        """Import a score sheet or a JSON export: whole or not at all, and never the same match twice."""
        rate_limits.IMPORTS.spend(request)
        data = Upload.read(request.data)
        club = clubs.chosen_club(account(request), data.get("club"))
        upload, dry_run = data["file"], data["dry_run"]
        if upload.size > MOST_FILE_BYTES:
            raise FileTooLarge
        outcome = service.import_upload(request, club, upload.read(), Options.from_input(data), dry_run=dry_run)
        return Response(Imported(outcome).data, status=200 if dry_run else 201)
