"""Importing a file into a club, for the API, the page and the command alike."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import Club
from rami.uploads.budget import Budget
from scoring.imports import duplicates, file_types, storing
from scoring.imports.options import Options, Report
from scoring.imports.parsed import ParsedMatch
from scoring.models import Match

# The time allowed for reading an upload. It grows with the file, so that a small one cannot cost much.
SECONDS_A_MIB = 15
FEWEST_SECONDS = 3
MATCHES_A_LOT = 500

_SAME_DAY = _(
    "The club already has a different match imported for %(date)s. If this is a newer copy of it, delete the old one."
)
_DELETED = _("Matches of this file that were deleted here, and are skipped: %(count)s. Restore them to have them back.")


@dataclass
class ImportResult:
    matches: list[ParsedMatch]
    ignored_columns: list[str]
    warnings: list[dict[str, Any]]
    created: int
    dry_run: bool

    @property
    def skipped(self) -> int:
        return len(self.matches) - self.created

    @property
    def rounds(self) -> int:
        return sum(len(match.rounds) for match in self.matches)

    def totals(self) -> Counter[str]:
        """Each name's points over the whole file."""
        overall: Counter[str] = Counter()
        for match in self.matches:
            overall.update(match.totals_by_name())
        return overall


def import_upload(request: HttpRequest, club: Club, raw: bytes, options: Options, *, dry_run: bool) -> ImportResult:
    seconds = max(FEWEST_SECONDS, SECONDS_A_MIB * len(raw) // 2**20)
    report, *lots = Budget.of(request, seconds).collect(_read_in_lots, raw, options)
    return _import(club, [match for lot in lots for match in lot], report, dry_run, None)


def import_file(
    club: Club, raw: bytes, options: Options, *, dry_run: bool, progress: storing.Progress | None = None
) -> ImportResult:
    """Import the host's own file, with no limit on time or memory."""
    return _import(club, *_read(raw, options), dry_run, progress)


def _read(raw: bytes, options: Options) -> tuple[list[ParsedMatch], Report]:
    report = Report()
    return file_types.read(raw, options, report), report


def _read_in_lots(raw: bytes, options: Options) -> list[Any]:
    """The report, then the matches a few at a time."""
    matches, report = _read(raw, options)
    return [report, *(matches[start : start + MATCHES_A_LOT] for start in range(0, len(matches), MATCHES_A_LOT))]


def _import(
    club: Club, matches: list[ParsedMatch], report: Report, dry_run: bool, progress: storing.Progress | None
) -> ImportResult:
    fresh, deleted = duplicates.find_new(club, matches)
    if deleted:
        report.warn("deleted_before", _DELETED, count=deleted)
    _warn_of_edited_copies(club, matches, [each.match for each in fresh], report)
    created = len(fresh) if dry_run or not fresh else storing.store(club, matches, progress)
    return ImportResult(matches, report.ignored_columns, report.warnings, created, dry_run)


def _warn_of_edited_copies(club: Club, matches: list[ParsedMatch], fresh: list[ParsedMatch], report: Report) -> None:
    """Warn if a new match has the date of one imported before: it may be an edited copy, and would count twice."""
    imported = Match.objects.present().filter(club=club, day_only=True).exclude(import_key="")
    stored: Counter[date | None] = Counter(noon.date() for noon in imported.values_list("played_at", flat=True))
    stored -= Counter(match.played_at for match in matches) - Counter(match.played_at for match in fresh)
    for day in dict.fromkeys(match.played_at for match in fresh if not match.source_id):
        if day and stored[day]:
            report.warn("same_day", _SAME_DAY, date=day.isoformat())
