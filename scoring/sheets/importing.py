"""Storing matches from a file.

They are written in short transactions, so that other people's saves get their turn, and stay out of sight
until the last of these marks the import as done.
"""

import hashlib
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from typing import NamedTuple

from django.db import IntegrityError, connection, transaction
from django.utils import timezone

from accounts.models import Club
from rami.rules import Scored
from rami.web import names, rulesets
from scoring.access import club_history
from scoring.models import Entry, Import, Match, Mode, Player, Round, Seat
from scoring.services import players, results, rounds
from scoring.sheets import problems
from scoring.sheets.past import PastMatch

ROWS_A_TRANSACTION = 2_000
MATCHES_A_DELETION = 50
# SQLite's waiting writers try again every tenth of a second, so a shorter gap could pass them by.
PAUSE = 0.11
# An import that has written nothing for this long died with its process.
GIVEN_UP_AFTER = timedelta(minutes=1)

Progress = Callable[[int, int], None]


class Fresh(NamedTuple):
    key: str
    match: PastMatch


def not_yet_in(club: Club, matches: Sequence[PastMatch]) -> list[Fresh]:
    """The matches that the club lacks. Identical ones in a file are told apart by their order in it."""
    stored = club_history(club.pk).values_list("pk", "import_key")
    known = {key for pk, import_key in stored for key in (pk.hex, import_key)}
    seen: Counter[str] = Counter()
    fresh = []
    for match in matches:
        key = match.source_id.hex if match.source_id else _fingerprint(match)
        seen[key] += 1
        key += f"+{seen[key]}" if seen[key] > 1 else ""
        if key not in known:
            fresh.append(Fresh(key, match))
    return fresh


def _fingerprint(match: PastMatch) -> str:
    """The same whatever the file's format or the order of its columns."""
    scores = sorted(
        (names.key(seat.name), [_score(round_.entries.get(number)) for round_ in match.rounds])
        for number, seat in enumerate(match.seats)
    )
    day = match.played_at.date().isoformat() if match.played_at else ""
    return hashlib.sha256(repr((day, scores)).encode()).hexdigest()[:32]


def _score(scored: Scored | None) -> str:
    return "" if scored is None or scored.entry.sat_out else str(scored.score)


def store(club: Club, matches: Sequence[PastMatch], progress: Progress | None = None) -> int:
    """Add those that the club lacks, all or none, and return how many that was."""
    batch = _begin(club)
    try:
        fresh = not_yet_in(club, matches)
        people = _players(batch, [each.match for each in fresh])
        done = 0
        for part in _parts(fresh):
            _write(batch, part, people)
            done += len(part)
            if progress:
                progress(done, len(fresh))
            if done < len(fresh):
                _let_others_write()
        with transaction.atomic():
            _touch(batch, done=True)
            results.history_changed(club.pk)
    except BaseException:
        discard(batch)
        raise
    return len(fresh)


def _begin(club: Club) -> Import:
    for dead in Import.objects.filter(done=False, touched_at__lt=timezone.now() - GIVEN_UP_AFTER):
        discard(dead)
    try:
        with transaction.atomic():
            return Import.objects.create(club=club)
    except IntegrityError:
        raise problems.ImportUnderWay from None


def _touch(batch: Import, *, done: bool = False) -> None:
    if not Import.objects.filter(pk=batch.pk, given_up=False).update(touched_at=timezone.now(), done=done):
        raise problems.ImportUnderWay


def _let_others_write() -> None:
    if connection.vendor == "sqlite":
        time.sleep(PAUSE)


def discard(batch: Import) -> None:
    """Remove what an unfinished import wrote."""
    if not Import.objects.filter(pk=batch.pk, done=False).update(given_up=True):
        return
    while some := list(batch.matches.values_list("pk", flat=True)[:MATCHES_A_DELETION]):
        Match.objects.filter(pk__in=some).delete()
        _let_others_write()
    batch.players.filter(seats=None).delete()
    batch.delete()


def _players(batch: Import, matches: Sequence[PastMatch]) -> dict[str, Player]:
    people = {}
    for name in dict.fromkeys(seat.name for match in matches for seat in match.seats if seat.is_player):
        people[name], new = players.add_player(batch.club, name, "file")
        if new:
            Player.objects.filter(pk=people[name].pk).update(added_by=batch)
    return people


def _parts(fresh: Sequence[Fresh]) -> Iterator[list[Fresh]]:
    part: list[Fresh] = []
    rows = 0
    for each in fresh:
        part.append(each)
        rows += 2 + 2 * len(each.match.seats) + sum(1 + len(round_.entries) for round_ in each.match.rounds)
        if rows >= ROWS_A_TRANSACTION:
            yield part
            part, rows = [], 0
    if part:
        yield part


def _write(batch: Import, part: Sequence[Fresh], people: dict[str, Player]) -> None:
    matches, seats, sheet, entries = [], [], [], []
    for key, past in part:
        match, table = _match(batch, key, past, people)
        matches.append(match)
        seats += table
        for number, played in enumerate(past.rounds, 1):
            sheet.append(Round(match=match, number=number, dealer=played.dealer))
            entries += [rounds.as_row(sheet[-1], table[seat], scored) for seat, scored in played.entries.items()]
    with transaction.atomic():
        _touch(batch)
        Match.objects.bulk_create(matches)
        Seat.objects.bulk_create(seats)
        Round.objects.bulk_create(sheet)
        Entry.objects.bulk_create(entries)


def _match(batch: Import, key: str, past: PastMatch, people: dict[str, Player]) -> tuple[Match, list[Seat]]:
    match = Match(
        club=batch.club,
        added_by=batch,
        import_key=key,
        mode=past.mode,
        practice=past.practice,
        stored_rules=rulesets.store(past.rules),
        played_at=past.played_at or timezone.now(),
        note=past.note,
        first_dealer=past.first_dealer,
        stopped=past.stopped,
    )
    match.sort_key = match.make_sort_key()
    digital = past.mode == Mode.DIGITAL
    seats = [
        Seat(
            match=match,
            number=number,
            place=seat.place,
            player=people[seat.name] if seat.is_player else None,
            starting_score=seat.starting_score,
            left=seat.left,
            club=batch.club if digital and seat.is_player else None,
            kept_name=seat.name if digital and (seat.resigned or not seat.bot) else "",
            bot=seat.bot,
            resigned=seat.resigned,
        )
        for number, seat in enumerate(past.seats)
    ]
    outcomes = [
        results.Outcome(
            number, round_.dealer, seat, each.score, each.entry.sat_out, each.entry.went_out, each.hand_points
        )
        for number, round_ in enumerate(past.rounds, 1)
        for seat, each in round_.entries.items()
    ]
    results.recount(match, seats, outcomes)
    return match, seats
