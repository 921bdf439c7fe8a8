"""Matches as a CSV sheet, or as a JSON archive that `archive` reads back."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rami.web import names
from scoring import scoresheet
from scoring.models import Match, Mode, Seat, Stop
from scoring.scoresheet import Scoresheet
from scoring.sheets import archive


def _sheets(matches: QuerySet[Match]) -> Iterator[Scoresheet]:
    """Oldest first."""
    yield from scoresheet.read_many(matches.order_by("sort_key"))


def _identity(match: Match) -> UUID:
    """An imported match keeps the identity it came with, so that it is known wherever it goes."""
    return UUID(match.import_key) if len(match.import_key) == 32 else match.pk


def _labels(match: Match, club_id: UUID | None) -> list[str]:
    """Each seat's name, numbered where someone from elsewhere shares a name with another seat."""
    seats = list(match.seats.all())
    labels: dict[int, str] = {}
    for seat in sorted(seats, key=lambda seat: not _is_own(seat, club_id)):
        taken = names.key(seat.name) in map(names.key, labels.values())
        labels[seat.number] = f"{seat.name[: names.LONGEST_NAME - 5]} ({seat.number + 1})" if taken else seat.name
    return [labels[seat.number] for seat in seats]


def _is_own(seat: Seat, club_id: UUID | None) -> bool:
    return seat.player is not None and seat.player.club_id == club_id


def _text(cell: str) -> str:
    """A spreadsheet would run `=1+1` as a formula."""
    return f"'{cell}" if re.match(r"['=+\-@\t\r]", cell) else cell


def as_csv(matches: QuerySet[Match], club_id: UUID | None) -> bytes:
    """A row a round and a column a player, with a totals row after each match."""
    sheets = [sheet for sheet in _sheets(matches) if sheet.rounds]
    labels = [_labels(sheet.match, club_id) for sheet in sheets]
    columns = {names.key(label): label for own in labels for label in own}
    output = io.StringIO()
    # Where the decimal mark is a comma, Excel expects semicolons.
    writer = csv.writer(output, delimiter=";" if get_language() == "fr" else ",")
    writer.writerow([_("Match"), _("Date"), _("Round"), _("Dealer"), _("Note"), *map(_text, columns.values())])
    for sheet, own in zip(sheets, labels, strict=True):
        match, keys = sheet.match, [names.key(label) for label in own]
        sums = dict.fromkeys(keys, 0)
        for line in sheet.rounds:
            scores = {keys[entry["seat"]]: entry["score"] for entry in line.entries if not entry["sat_out"]}
            sums |= {key: sums[key] + score for key, score in scores.items()}
            note = _text(match.note) if line.number == 1 else ""
            where = [_identity(match), match.played_at.date(), line.number, _text(own[line.dealer]), note]
            writer.writerow([*where, *(scores.get(key, "") for key in columns)])
        writer.writerow(["", "", _("Total"), "", "", *(sums.get(key, "") for key in columns)])
    # Without the mark, Excel does not read UTF-8.
    return output.getvalue().encode("utf-8-sig")


def as_json(matches: QuerySet[Match], club_id: UUID | None) -> bytes:
    written = [_match(sheet, club_id) for sheet in _sheets(matches)]
    document = {"kind": archive.KIND, "format": archive.FORMAT, "matches": written}
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()


def _match(sheet: Scoresheet, club_id: UUID | None) -> dict[str, Any]:
    match = sheet.match
    # Its game stays behind, so a digital match cannot go on elsewhere.
    unplayable = match.mode == Mode.DIGITAL and not match.ended
    return {
        "id": str(_identity(match)),
        "mode": match.mode,
        "practice": match.practice,
        "played_at": match.played_at.isoformat(),
        "note": match.note,
        "rules": match.rules.options(),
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
                "resigned": seat.resigned,
            }
            for seat in match.seats.all()
        ],
        "rounds": [{"dealer": line.dealer, "entries": list(_entries(line.entries))} for line in sheet.rounds],
    }


def _entries(entries: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for entry in entries:
        cards = {} if entry["melded"] is None else {"melded": entry["melded"], "hand": entry["hand"]}
        flags = {flag: True for flag in ("went_out", "sat_out") if entry[flag]}
        yield {"seat": entry["seat"], "score": entry["score"], **cards, **flags}
