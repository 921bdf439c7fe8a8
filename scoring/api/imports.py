"""Importing matches, and undoing that."""

from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import account
from accounts.problems import OwnerOnly, UnknownClub
from accounts.services import clubs
from rami.api.schema import described, route
from rami.api.serializers import ChoiceField, IdField, MomentField, Reply
from rami.api.views import UploadView
from rami.problems.outages import Busy
from rami.web import rate_limits
from scoring.imports import json_export, problems, service, undoing
from scoring.imports.duplicates import Verdict
from scoring.imports.options import ImportOptions, Options
from scoring.imports.reading import Layout, Scores
from scoring.problems import UnknownPlayer


class Upload(ImportOptions):
    file = serializers.FileField(help_text="Text, .xlsx, .xls, .ods or a JSON export. Repeat it for several files.")
    dry_run = serializers.BooleanField(default=False, help_text="Only say what would be imported.")
    club = IdField(required=False)


class ImportedMatch(Reply):
    played_at = MomentField(
        source="match.when", allow_null=True, help_text="Null without a date: it gets the import's."
    )
    rounds = serializers.SerializerMethodField()
    totals = serializers.SerializerMethodField()
    file = serializers.IntegerField(help_text="Its file's number, from 1.")
    row = serializers.IntegerField(source="match.row", allow_null=True, help_text="Its first, in a sheet.")
    status = ChoiceField(["new", "changed", "same", "deleted"], help_text="Compared with what the club had.")

    def get_rounds(self, verdict: Verdict) -> int:
        return len(verdict.match.rounds)

    def get_totals(self, verdict: Verdict) -> dict[str, int]:
        return verdict.match.totals_by_name()


class SheetWarning(Reply):
    code = serializers.CharField()
    detail = serializers.CharField()
    meta = serializers.DictField(help_text="`option` names the option that settles it, if one does.")


class SheetReading(Reply):
    """Each field is also an option. Where matches begin is told by their `row`."""

    layout = ChoiceField(Layout.values)
    scores = ChoiceField(Scores.values)
    date_order = serializers.CharField()
    columns = serializers.DictField(child=serializers.CharField(), help_text="By title, or letter in brackets.")
    rows = serializers.DictField(child=serializers.CharField(), help_text="Those that are not plain scores.")


class ImportedFile(Reply):
    name = serializers.CharField()
    reading = SheetReading(allow_null=True, help_text="Null for a JSON export.")


class ImportedName(Reply):
    name = serializers.CharField(help_text="As in the files.")
    player = serializers.CharField(help_text="The name of the player that it is.")
    new = serializers.BooleanField()


class Imported(Reply):
    id = IdField(allow_null=True, help_text="For undoing it. Null if nothing was stored.")
    matches = ImportedMatch(many=True, source="verdicts", help_text="All those in the files.")
    files = ImportedFile(many=True)
    names = ImportedName(many=True, source="people.listed")
    ignored_columns = serializers.ListField(child=serializers.CharField())
    warnings = SheetWarning(many=True)
    created = serializers.IntegerField(help_text="In a dry run, how many would be.")
    updated = serializers.IntegerField(help_text="Likewise.")
    skipped = serializers.IntegerField(help_text="Those that the club has already, and that stay as they are.")
    dry_run = serializers.BooleanField()


class PastImport(Reply):
    id = IdField(source="public_id")
    created_at = MomentField(source="touched_at")
    files = serializers.CharField(help_text="Their names.")
    matches = serializers.IntegerField(source="match_count", help_text="How many of its matches the club has.")


class PastImports(Reply):
    results = PastImport(many=True, help_text="Newest first.")


def _refusals() -> list[Any]:
    kinds = [*vars(problems).values(), json_export.NotAnExport]
    return [
        kind
        for kind in kinds
        if isinstance(kind, type) and issubclass(kind, problems.FileProblem) and hasattr(kind, "code")
    ]


class ImportsView(UploadView):
    @route(
        "import_matches",
        {201: Imported, 200: described(Imported, "A dry run.")},
        body=Upload,
        refusals=[
            *_refusals(),
            problems.ImportUnderWay,
            UnknownClub,
            UnknownPlayer,
            Busy,
            "null_characters_not_allowed",
            "not_a_dict",
        ],
    )
    def post(self, request: Request) -> Response:
        """Import score sheets or JSON exports: whole or not at all, and never the same match twice."""
        rate_limits.IMPORTS.spend(request)
        data = Upload.read(request.data)
        club = clubs.chosen_club(account(request), data.get("club"))
        uploads, dry_run = request.FILES.getlist("file"), data["dry_run"]
        outcome = service.import_uploads(request, club, uploads, Options.from_input(data), dry_run=dry_run)
        outcome.raise_refusal()
        return Response(Imported(outcome).data, status=200 if dry_run else 201)


class ImportView(APIView):
    @route("undo_import", {204: None}, refusals=[OwnerOnly, problems.ImportUnderWay, problems.UpdatedSince])
    def delete(self, request: Request, id: UUID) -> Response:
        """Undo an import of the last 30 days. Only whoever made it, or the club's owner, can."""
        undoing.undo(id, account(request))
        return Response(status=204)


class ClubImportsView(APIView):
    @route("list_imports", {200: PastImports})
    def get(self, request: Request, id: UUID) -> Response:
        """The club's imports that can still be undone: at most the last hundred."""
        return Response(
            PastImports({"results": undoing.recent(clubs.membership(account(request), id).club)[:100]}).data
        )
