"""Which of a file's matches a club has already."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from accounts.models import Club
from rami.rules import Scored
from rami.text import names
from scoring.access import club_history
from scoring.imports.parsed import ParsedMatch


class NewMatch(NamedTuple):
    key: str
    match: ParsedMatch


class NewMatches(NamedTuple):
    fresh: list[NewMatch]
    deleted: int


def find_new(club: Club, matches: Sequence[ParsedMatch]) -> NewMatches:
    """The matches that the club lacks. A restorable one counts as present, or restoring it would make a duplicate."""
    stored = list(club_history(club.pk, deleted_too=True).values_list("pk", "import_key", "deleted_at"))
    known = {key for pk, import_key, _deleted in stored for key in (pk.hex, import_key)}
    present = {key for pk, import_key, deleted in stored if not deleted for key in (pk.hex, import_key)}
    seen: Counter[str] = Counter()
    fresh, deleted = [], 0
    for match in matches:
        key = match.source_id.hex if match.source_id else _fingerprint(match)
        # Identical matches in a file are told apart by their order in it.
        seen[key] += 1
        key += f"+{seen[key]}" if seen[key] > 1 else ""
        if key not in known:
            fresh.append(NewMatch(key, match))
        elif key not in present:
            deleted += 1
    return NewMatches(fresh, deleted)


def _fingerprint(match: ParsedMatch) -> str:
    """A hash of the date, names and scores, which is the same whatever the file's format or column order."""
    scores = sorted((names.key(seat.name), _scores(match, number)) for number, seat in enumerate(match.seats))
    day = match.played_at.isoformat() if match.played_at else ""
    return hashlib.sha256(repr((day, scores)).encode()).hexdigest()[:32]


def _scores(match: ParsedMatch, seat: int) -> list[str]:
    if (total := match.seats[seat].final_total) is not None:
        return ["final", str(total)]
    return [_score(round_.entries.get(seat)) for round_ in match.rounds]


def _score(scored: Scored | None) -> str:
    return "" if scored is None or scored.entry.sat_out else str(scored.score)
