"""Storing matches from a file.

They are written in short transactions, so that other people's saves are not blocked. The matches and their new players
stay hidden until the last transaction marks the import as done.
"""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import islice
from typing import Any
from uuid import UUID, uuid4

from django.db import IntegrityError, connection
from django.db.models import Model, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Club, User
from rami.database import stored_rules, transactions
from rami.text import names
from scoring.imports import problems
from scoring.imports.duplicates import Verdict
from scoring.imports.people import People
from scoring.models import Entry, Import, Match, Mode, OtherName, Player, Round, Seat
from scoring.services import erasing, recount, rounds, versions

ROWS_A_TRANSACTION = 2_000
# An import that has written nothing for this long is assumed to have died with its process.
GIVEN_UP_AFTER = timedelta(minutes=1)

Progress = Callable[[int, int], None]


class Interrupted(problems.ImportUnderWay):
    message = _("The club or its players changed during the import, so nothing was imported. Try again.")


def store(batch: Import, people: People, saved: Sequence[Verdict], progress: Progress | None = None) -> None:
    """Store these matches, all or none. Their copies are deleted."""
    rows, done, written_at = _rows(batch, people, saved), 0, -math.inf
    while part := list(islice(rows, ROWS_A_TRANSACTION)):
        _let_others_write(written_at)
        _write(batch, part)
        written_at = time.monotonic()
        done += sum(isinstance(row, Match) for row in part)
        if progress:
            progress(done, len(saved))
    _finish(batch)


@contextmanager
def begun(club: Club, made_by: User | None, files: str) -> Iterator[Import]:
    """Yield the club's one import under way. Whatever it leaves unfinished is discarded."""
    discard_dead_imports()
    try:
        with transactions.write():
            # The club may have lost its last member while the file was read.
            if not club.memberships.exists():
                raise Interrupted
            batch = Import.objects.create(club=club, public_id=uuid4(), made_by=made_by, files=files[:200])
    except IntegrityError:
        raise problems.ImportUnderWay from None
    try:
        yield batch
    except IntegrityError as error:
        raise Interrupted from error
    finally:
        discard(batch)


def discard_dead_imports() -> None:
    for dead in Import.objects.filter(Q(given_up=True) | Q(touched_at__lt=timezone.now() - GIVEN_UP_AFTER), done=False):
        discard(dead)


def _touch(batch: Import, *, done: bool = False) -> None:
    if not Import.objects.filter(pk=batch.pk, given_up=False).update(touched_at=timezone.now(), done=done):
        raise Interrupted


def _let_others_write(since: float) -> None:
    """Sleep until the pause has passed since the last write. Only on SQLite, where all writers share one lock."""
    if connection.vendor == "sqlite":
        time.sleep(max(0, since + transactions.PAUSE - time.monotonic()))


@transactions.write()
def _write(batch: Import, part: Sequence[Model]) -> None:
    _touch(batch)
    parents_first: list[Any] = [Player, OtherName, Match, Import.replaced.through, Round, Seat, Entry]
    for model in parents_first:
        model.objects.bulk_create(row for row in part if isinstance(row, model))


@transactions.write(alone=True)
def _finish(batch: Import) -> None:
    _touch(batch, done=True)
    # Or what was saved meanwhile would be deleted with its match.
    if batch.replaced.filter(edited_at__gt=batch.touched_at).exists():
        raise Interrupted
    newcomers = Player.with_pending.filter(pending_in=batch)
    # Someone may have added one of these names meanwhile.
    for namesake in batch.club.players.filter(name_key__in=newcomers.values("name_key")):
        twin = newcomers.get(name_key=namesake.name_key)
        twin.seats.update(player=namesake)
        twin.other_names.update(player=namesake)
        twin.delete()
    newcomers.update(pending_in=None, added_by=batch)
    versions.set_deleted(batch.replaced.filter(club=batch.club_id, deleted_at=None), timezone.now())
    recount.history_changed(batch.club_id)


def discard(batch: Import) -> None:
    """Delete what an unfinished import wrote, in small batches so that other people's saves are not blocked."""
    unfinished = Import.objects.filter(pk=batch.pk, done=False)
    if not unfinished.update(given_up=True):
        return
    erasing.erase_matches(Match.objects.filter(added_by=batch))
    erasing.erase_players(Player.with_pending.filter(pending_in=batch))
    with transactions.write(alone=True):
        unfinished.delete()


def _rows(batch: Import, people: People, saved: Sequence[Verdict]) -> Iterator[Model]:
    """Yield the rows to insert, each after those it refers to, so that a transaction can end after any of them."""
    began = timezone.now()
    for name in dict.fromkeys(seat.name for each in saved for seat in each.match.seats if seat.is_player):
        player = people.players[name]
        if people.is_new(name) and not player.pending_in:
            player.pending_in, player.sort_key = batch, player.make_sort_key()
            yield player
        if (name_key := names.key(name)) in people.chosen and name_key != player.name_key:
            yield OtherName(player=player, name_key=name_key, added_by=batch)
    for copy_id in {copy.pk for each in saved for copy in each.copies}:
        yield Import.replaced.through(import_id=batch.pk, match_id=copy_id)
    match_ids, round_ids = _rising_ids(len(saved)), _rising_ids(sum(len(each.match.rounds) for each in saved))
    for index, verdict in enumerate(saved):
        # A microsecond apart, so that matches of one day keep the file's order even with a coarse clock.
        match, table = _match(batch, next(match_ids), verdict, people, began + timedelta(microseconds=index))
        yield match
        yield from table
        for number, played in enumerate(verdict.match.rounds, 1):
            round_ = Round(
                id=next(round_ids), match=match, number=number, dealer=played.dealer, next_dealer=played.next_dealer
            )
            yield round_
            for seat, scored in played.entries.items():
                yield rounds.as_row(round_, table[seat], scored, unplayed=seat in played.unplayed)


def _rising_ids(count: int) -> Iterator[UUID]:
    """Random UUIDs, sorted. In random order, each transaction would rewrite pages all over the indexes."""
    return iter(sorted((uuid4() for _each in range(count)), key=lambda each: each.int))


def _match(batch: Import, match_id: UUID, verdict: Verdict, people: People, now: datetime) -> tuple[Match, list[Seat]]:
    parsed = verdict.match
    match = Match(
        id=match_id,
        club=batch.club,
        added_by=batch,
        import_key=verdict.key,
        mode=parsed.mode,
        practice=parsed.practice,
        stored_rules=stored_rules.dump(parsed.rules),
        created_at=now,
        note=parsed.note,
        first_dealer=parsed.first_dealer,
        stopped=parsed.stopped,
    )
    match.set_played_at(parsed.when or now)
    for copy in verdict.copies[:1]:
        # What a sheet does not say stays as the club had it.
        if not parsed.when:
            match.played_at, match.day_only = copy.played_at, copy.day_only
        if parsed.row:
            match.note, match.stored_rules = match.note or copy.note, copy.stored_rules
    digital = parsed.mode == Mode.DIGITAL
    seats = [
        Seat(
            match=match,
            number=number,
            place=seat.place,
            player=people.players[seat.name] if seat.is_player else None,
            starting_score=seat.starting_score,
            final_total=seat.final_total,
            left=seat.left,
            team=seat.team,
            club=batch.club if digital and seat.is_player else None,
            kept_name=seat.name if digital and (seat.resigned or not seat.bot) else "",
            bot=seat.bot,
            bot_number=number if seat.bot and seat.bot_number is None else seat.bot_number or 0,
            resigned=seat.resigned,
        )
        for number, seat in enumerate(parsed.seats)
    ]
    outcomes = [
        recount.Outcome(
            number,
            round_.dealer,
            seat,
            each.score,
            each.entry.sat_out,
            each.entry.went_out,
            each.hand_points,
            seat in round_.unplayed,
        )
        for number, round_ in enumerate(parsed.rounds, 1)
        for seat, each in round_.entries.items()
    ]
    recount.recount(match, seats, outcomes, parsed.rounds[-1].next_dealer if parsed.rounds else None)
    return match, seats
