"""Matches as CSV or as JSON. `scoring.imports` reads both back."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rami.text import dates, names
from scoring.exports.csv_conventions import FINAL_TOTALS, STARTING_SCORES, as_text, write_side, write_unfinished
from scoring.models import MOST_SEATS, Match, Mode, Seat, Stop
from scoring.queries import scoresheet, sides
from scoring.queries.scoresheet import Scoresheet, SheetRound

# The `kind` and `format` fields of a JSON export.
KIND = "rami500 matches"
FORMAT = 2
# A file that needs none of these fields, and no newer rule, is written as format 1, which earlier releases can import.
_NEW_IN_FORMAT_2 = {"totals", "day_only", "teams"}
# A club with more players gets a new header every few matches.
MOST_UNDER_ONE_HEADER = 95


def _sheets(matches: QuerySet[Match]) -> Iterator[tuple[UUID, Scoresheet]]:
    """Yield (id, sheet), oldest first. An imported match keeps its original id, so a later import recognises it."""
    taken = set(matches.values_list("pk", flat=True))
    for sheet in scoresheet.read_many(matches.order_by("sort_key")):
        key = sheet.match.import_key
        # If the original is in this export too, the imported copy is a separate match and uses its own id.
        identity = UUID(key) if len(key) == 32 and UUID(key) not in taken else sheet.match.pk
        taken.add(identity)
        yield identity, sheet


def _labels(match: Match, club_id: UUID | None) -> list[str]:
    """Each seat's name. When two are the same, the one from another club gets its seat number added."""
    seats = list(match.seats.all())
    labels: dict[int, str] = {}
    for seat in sorted(seats, key=lambda seat: not _is_own(seat, club_id)):
        taken = names.key(seat.name) in map(names.key, labels.values())
        labels[seat.number] = f"{seat.name[: names.LONGEST_NAME - 5]} ({seat.number + 1})" if taken else seat.name
    return [labels[seat.number] for seat in seats]


def _is_own(seat: Seat, club_id: UUID | None) -> bool:
    return seat.player is not None and seat.player.club_id == club_id


def as_csv(matches: QuerySet[Match], club_id: UUID | None) -> bytes:
    """A CSV file with a row for each round, a column for each player, and a totals row after each match."""
    scored = ((identity, sheet) for identity, sheet in _sheets(matches) if sheet.rounds or sheet.match.is_result)
    written = [_csv_match(identity, sheet, club_id) for identity, sheet in scored]
    output = io.StringIO()
    # Where the decimal mark is a comma, Excel expects semicolons.
    writer = csv.writer(output, delimiter=";" if get_language() == "fr" else ",")
    for columns, block in _blocks(written):
        writer.writerow([_("Match"), _("Date"), _("Round"), _("Dealer"), _("Note"), *map(as_text, columns.values())])
        for match in block:
            writer.writerows([*labels, *(scores.get(key, "") for key in columns)] for labels, scores in match.rows)
    # Without a byte order mark, Excel does not read the file as UTF-8.
    return output.getvalue().encode("utf-8-sig")


class _CsvMatch(NamedTuple):
    """Players' names and each row's scores are keyed by `names.key`."""

    players: dict[str, str]
    rows: list[tuple[tuple[Any, ...], dict[str, int]]]


def _csv_match(identity: UUID, sheet: Scoresheet, club_id: UUID | None) -> _CsvMatch:
    own = _labels(sheet.match, club_id)
    keys = [names.key(label) for label in own]
    notes = {0: str(STARTING_SCORES), 1: as_text(sheet.match.note)}
    partners = (side for side in sides.of(sheet.seats) if side.has_partners)
    last = len(sheet.rounds) or 1
    written = (write_side((own[number] for number in side.numbers), side.total) for side in partners)
    notes[last] = "\n".join(filter(None, (notes.get(last), *written)))
    day = sheet.match.day
    match = _CsvMatch(dict(zip(keys, own, strict=True)), [])
    totals = {keys[seat.number]: seat.total for seat in sheet.match.seats.all() if _has_total(seat)}
    if sheet.match.is_result:
        match.rows.append(((identity, day, 0, "", f"{FINAL_TOTALS}\n{notes[1]}".strip()), totals))
    for number, dealer, by_seat in _lines(sheet):
        labels = (identity, day, number, as_text(own[dealer]), notes.get(number, ""))
        match.rows.append((labels, {keys[seat]: score for seat, score in by_seat.items()}))
    unfinished = not sheet.match.ended or sheet.match.stopped == Stop.ABANDONED
    state = write_unfinished(sheet.match.rules) if unfinished else ""
    match.rows.append((("", "", _("Total"), "", state), totals))
    return match


def _has_total(seat: Seat) -> bool:
    return bool(seat.rounds or seat.total) or seat.final_total is not None


def _blocks(matches: list[_CsvMatch]) -> Iterator[tuple[dict[str, str], list[_CsvMatch]]]:
    """Yield each header's players, and the matches under it. With one header, a file grows as rows times players."""
    everyone = {key for match in matches for key in match.players}
    most = len(everyone) if len(everyone) <= MOST_UNDER_ONE_HEADER else MOST_SEATS
    columns: dict[str, str] = {}
    block: list[_CsvMatch] = []
    for match in matches:
        if len(columns.keys() | match.players.keys()) > most:
            yield columns, block
            columns, block = {}, []
        columns |= match.players
        block.append(match)
    yield columns, block


def _lines(sheet: Scoresheet) -> Iterator[tuple[int, int, dict[int, int]]]:
    """Yield (number, dealer, scores by seat). Starting scores are round 0, so that columns add up to the totals."""
    # A partner who sat out every round needs a figure somewhere, or an import would give them no seat.
    starting = (seat for seat in sheet.seats if seat.starting_score or (seat.team is not None and not seat.rounds))
    if sheet.rounds and (starts := {seat.number: seat.starting_score for seat in starting}):
        yield 0, sheet.rounds[0].dealer, starts
    for line in sheet.rounds:
        yield line.number, line.dealer, {each["seat"]: each["score"] for each in line.entries if not each["sat_out"]}


def as_json(matches: QuerySet[Match], club_id: UUID | None) -> bytes:
    # Match by match: as dictionaries, a whole history would take ten times the memory of its text.
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    written, needed = [], 1
    for identity, sheet in _sheets(matches):
        match = _match(identity, sheet, club_id)
        needed = max(needed, sheet.match.rules.file_format, 2 if match.keys() & _NEW_IN_FORMAT_2 else 1)
        written.append(encode(match).encode())
    return b'{"kind":"%s","format":%d,"matches":[%s]}' % (KIND.encode(), needed, b",".join(written))


def _match(identity: UUID, sheet: Scoresheet, club_id: UUID | None) -> dict[str, Any]:
    match = sheet.match
    # The game's state is not exported, so an unfinished digital match cannot be continued: mark it abandoned.
    unplayable = match.mode == Mode.DIGITAL and not match.ended
    teams = sides.teams(sides.of(sheet.seats))
    return {
        "id": str(identity),
        "mode": match.mode,
        "practice": match.practice,
        "played_at": (match.played_at if match.day_only else timezone.localtime(match.played_at)).isoformat(),
        **({} if match.day_only == dates.looks_like_a_day(match.played_at) else {"day_only": match.day_only}),
        "note": match.note,
        "rules": match.rules.portable_options(),
        "stopped": Stop.ABANDONED if unplayable else match.stopped,
        "first_dealer": match.first_dealer,
        "seats": [
            {
                "name": seat.name,
                "place": seat.place,
                "starting_score": seat.starting_score,
                "left": seat.left,
                "is_player": _is_own(seat, club_id),
                "bot": seat.bot,
                **({"bot_number": seat.bot_number} if seat.is_bots_own else {}),
                "resigned": seat.resigned,
            }
            for seat in match.seats.all()
        ],
        **({"teams": teams} if teams else {}),
        "rounds": [_round(line) for line in sheet.rounds],
        **({"totals": [seat.total for seat in match.seats.all()]} if match.is_result else {}),
    }


def _round(line: SheetRound) -> dict[str, Any]:
    chosen = {} if line.next_dealer is None else {"next_dealer": line.next_dealer}
    return {"dealer": line.dealer, **chosen, "entries": list(_entries(line.entries))}


def _entries(entries: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for entry in entries:
        cards = {} if entry["melded"] is None else {"melded": entry["melded"], "hand": entry["hand"]}
        flags = {flag: True for flag in ("went_out", "sat_out", "unplayed") if entry.get(flag)}
        yield {"seat": entry["seat"], "score": entry["score"], **cards, **flags}
