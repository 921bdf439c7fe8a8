"""Importing files into a club, for the API, the page and the command alike."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.authentication import account
from accounts.models import Club, User
from rami.problems import Problem
from rami.text import dates
from rami.uploads.budget import Budget
from rami.web.body_limits import MOST_FILE_BYTES, FileTooLarge
from scoring.imports import duplicates, file_types, problems, storing
from scoring.imports.duplicates import Verdict
from scoring.imports.grid import MOST_ROWS
from scoring.imports.options import Options, with_advice
from scoring.imports.parsed import ParsedFile, ParsedMatch
from scoring.imports.people import People
from scoring.models import Match

# The time allowed for reading an upload. It grows with the files, so that a small one cannot cost much.
SECONDS_A_MIB = 15
FEWEST_SECONDS = 3
MATCHES_A_LOT = 500

_SAME_DAY = _("The club already has a different match imported for %(date)s. Check that this is not a copy of it.")
_DELETED = _("Matches of this file that were deleted here, and are skipped: %(count)s. Restore them to have them back.")
_CHANGED = _("Matches that have changed since they came into the club, and are left as they were: %(count)s.")
_FEWER_ROUNDS = _("Rounds that the club has and this file lacks, which an update removes: %(count)s.")
_FUTURE = _("A match is dated %(date)s, which is in the future.")

# A file's name and bytes.
Source = tuple[str, bytes]


@dataclass
class Outcome:
    files: list[ParsedFile]
    options: Options
    dry_run: bool
    people: People | None = None
    verdicts: list[Verdict] = field(default_factory=list)
    id: UUID | None = None  # of the import, once it has stored something

    @property
    def saved(self) -> list[Verdict]:
        wanted = ("new",) if self.options.changed == "keep" else ("new", "changed")
        return [each for each in self.verdicts if each.status in wanted]

    @property
    def refused(self) -> bool:
        return any(file.report.refusal for file in self.files)

    @property
    def updated(self) -> int:
        return sum(each.status == "changed" for each in self.verdicts) if self.options.changed == "update" else 0

    @property
    def created(self) -> int:
        return len(self.saved) - self.updated

    @property
    def skipped(self) -> int:
        return len(self.verdicts) - len(self.saved)

    @property
    def rounds(self) -> int:
        return sum(len(each.match.rounds) for each in self.verdicts)

    @property
    def ignored_columns(self) -> list[str]:
        return [column for file in self.files for column in file.ignored_columns]

    @property
    def warnings(self) -> list[dict[str, Any]]:
        told = ((file, each) for file in self.files for each in file.report.warnings)
        return [{**each, **self._told(file, each["cause"], each["meta"])} for file, each in told]

    def totals(self) -> Counter[str]:
        """Each name's points over all the files."""
        overall: Counter[str] = Counter()
        for each in self.verdicts:
            overall.update(each.match.totals_by_name())
        return overall

    def raise_refusal(self) -> None:
        for file in self.files:
            if problem := file.report.refusal:
                told = self._told(file, str(problem.detail), problem.facts)
                problem.detail, problem.facts = told["detail"], told["meta"]
                raise problem

    def _told(self, file: ParsedFile, cause: str, facts: dict[str, Any]) -> dict[str, Any]:
        detail = with_advice(cause, facts.get("option"))
        if len(self.files) == 1:
            return {"detail": detail, "meta": facts}
        number = next(number for number, each in enumerate(self.files, 1) if each is file)
        return {"detail": f"{file.name}: {detail}", "meta": facts | {"file": number}}


def import_uploads(
    request: HttpRequest, club: Club, uploads: Sequence[Any], options: Options, *, dry_run: bool
) -> Outcome:
    """Refusals come back in the files' reports, so that the page can show what was read."""
    if (size := sum(upload.size for upload in uploads)) > MOST_FILE_BYTES:
        raise FileTooLarge
    sources = [(upload.name, upload.read()) for upload in uploads]
    files: list[ParsedFile] = []
    budget = Budget.of(request, max(FEWEST_SECONDS, SECONDS_A_MIB * size // 2**20))
    for piece in budget.collect(_read_in_lots, sources, options):
        if isinstance(piece, ParsedFile):
            files.append(piece)
        else:
            files[-1].matches += piece
    return _import(club, Outcome(files, options, dry_run), account(request), None)


def import_files(
    club: Club, sources: Sequence[Source], options: Options, *, dry_run: bool, progress: storing.Progress | None = None
) -> Outcome:
    """Import the host's own files, with no limit on time or memory."""
    outcome = _import(club, Outcome(list(_read(sources, options)), options, dry_run), None, progress)
    outcome.raise_refusal()
    return outcome


def _read(sources: Sequence[Source], options: Options) -> Iterator[ParsedFile]:
    rounds = 0
    for number, (name, raw) in enumerate(sources, 1):
        file = file_types.read(raw, options.of_file(number), name)
        rounds += sum(len(match.rounds) or 1 for match in file.matches if match.row)
        if rounds > MOST_ROWS:
            raise problems.TooManyRows(limit=MOST_ROWS)
        yield file


def _read_in_lots(sources: Sequence[Source], options: Options) -> Iterator[ParsedFile | list[ParsedMatch]]:
    """Each file, then its matches a few at a time."""
    for number, file in enumerate(_read(sources, options), 1):
        if file.table:
            file.table.keep_excerpt(options.of_file(number).from_row or _row_in_question(file))
        yield replace(file, matches=[])
        yield from (file.matches[start : start + MATCHES_A_LOT] for start in range(0, len(file.matches), MATCHES_A_LOT))


def _row_in_question(file: ParsedFile) -> int:
    return int(file.report.refusal.facts.get("row", 0)) - 10 if file.report.refusal else 0


def _import(club: Club, outcome: Outcome, user: User | None, progress: storing.Progress | None) -> Outcome:
    _compare(club, outcome)
    _warn(club, outcome)
    if outcome.dry_run or not outcome.saved or outcome.refused:
        return outcome
    with storing.begun(club, user, ", ".join(file.name for file in outcome.files)) as batch:
        # Again, now that no other import can add the same matches.
        people = _compare(club, outcome)
        updating = outcome.options.changed == "update"
        saved = [each if updating else replace(each, copies=[]) for each in outcome.saved]
        if saved and not outcome.refused:
            storing.store(batch, people, saved, progress)
            outcome.id = batch.public_id
    return outcome


def _compare(club: Club, outcome: Outcome) -> People:
    outcome.people = People(club, (match for file in outcome.files for match in file.matches), outcome.options.names)
    outcome.verdicts = duplicates.compare(outcome.files, outcome.people)
    for each in outcome.saved:
        try:
            outcome.people.check(each.match)
        except Problem as problem:
            outcome.files[each.file - 1].report.refuse(problem)
    return outcome.people


def _warn(club: Club, outcome: Outcome) -> None:
    imported = Match.objects.present().filter(club=club, day_only=True).exclude(import_key="")
    others: Counter[Any] = Counter(noon.date() for noon in imported.values_list("played_at", flat=True))
    others -= Counter(each.match.when for each in outcome.verdicts if each.status in ("same", "changed"))
    # It is tomorrow somewhere.
    latest = dates.as_moment((timezone.now() + timedelta(hours=14)).date()) + timedelta(hours=12)
    for number, file in enumerate(outcome.files, 1):
        own = [each for each in outcome.verdicts if each.file == number]
        counts = Counter(each.status for each in own)
        if counts["deleted"]:
            file.report.warn("deleted_before", _DELETED, count=counts["deleted"])
        if counts["changed"] and outcome.options.changed == "keep":
            file.report.warn("changed", _CHANGED, count=counts["changed"], option="changed")
        if lost := _rounds_lost(own):
            file.report.warn("fewer_rounds", _FEWER_ROUNDS, count=lost)
        fresh = (each.match for each in own if each.status in ("new", "changed"))
        for when in dict.fromkeys(match.when for match in fresh if match.when and dates.as_moment(match.when) > latest):
            file.report.warn("future_date", _FUTURE, date=when.isoformat()[:10])
        for day in dict.fromkeys(each.match.when for each in own if each.status == "new" and not each.match.source_id):
            if day and others[day]:
                file.report.warn("same_day", _SAME_DAY, date=day.isoformat())


def _rounds_lost(verdicts: list[Verdict]) -> int:
    changed = [each for each in verdicts if each.copies]
    had = {copy.pk: copy.round_count or 1 for each in changed for copy in each.copies}
    return max(0, sum(had.values()) - sum(len(each.match.rounds) or 1 for each in changed))
