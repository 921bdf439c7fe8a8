"""Saving, correcting and removing rounds, in a match locked by `access.writing`."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any
from uuid import UUID, uuid4

from django.db.models import F

from rami import rules
from rami.problems import NotFound, StaleVersion
from rami.rules import Notation, Scored, write_cards, write_groups
from rami.text import names
from scoring import problems
from scoring.models import MOST_IMPORTED_ROUNDS, MOST_ROUNDS, Entry, Match, Round, Seat
from scoring.queries import scoresheet
from scoring.queries.scoresheet import Scoresheet
from scoring.services import entries as given_entries
from scoring.services import players, retries, seats
from scoring.services.entries import Given
from scoring.services.recount import settle, settle_rounds


def add(
    match: Match,
    entries: Sequence[Given],
    *,
    id: UUID | None = None,
    number: int | None = None,
    notation: Notation = Notation.EN,
    dealer: int | None = None,
) -> tuple[Scoresheet, bool]:
    """Save the next round. Returns the sheet, and False if a retry or another phone had saved the round already."""
    if retries.is_retry(match, id):
        return scoresheet.read(match), False
    if match.deleted_at:
        raise NotFound
    expected = match.round_count + 1
    if number is not None and number < expected:
        _require_same(_round(match, number), entries, notation, dealer)
        return scoresheet.read(match), False
    seats.check_playing(match)
    if number is not None and number > expected:
        raise problems.RoundSkipped("number", number=number, expected=expected)
    if expected > (limit := MOST_IMPORTED_ROUNDS if match.import_key else MOST_ROUNDS):
        raise problems.TooManyRounds(limit=limit)
    table = scoresheet.seats_of(match)
    scored = _score(match, table, entries, notation)
    dealer = match.dealer if dealer is None else _checked_dealer(dealer, scored)
    return record(match, table, scored, dealer, id), True


def record(
    match: Match,
    table: list[Seat],
    scored: Mapping[Seat, Scored],
    dealer: int,
    round_id: UUID | None = None,
    unplayed: Collection[Seat] = (),
) -> Scoresheet:
    """Append a round that is already scored."""
    round_ = Round.objects.create(id=round_id or uuid4(), match=match, number=match.round_count + 1, dealer=dealer)
    _write(round_, scored, unplayed)
    return settle_rounds(match, table)


def correct(
    match: Match,
    number: int,
    entries: Sequence[Given],
    *,
    version: int | None = None,
    notation: Notation = Notation.EN,
    dealer: int | None = None,
) -> None:
    _check_version(match, version)
    round_, table = _round(match, number), scoresheet.seats_of(match)
    scored = _score(match, table, entries, notation, round_)
    if dealer is not None:
        round_.dealer = _checked_dealer(dealer, scored)
        round_.save()
    round_.entries.all().delete()
    _write(round_, scored)
    settle_rounds(match, table)


def remove(match: Match, number: int, version: int) -> None:
    """Remove a round and renumber the later ones. The version check stops a retry from removing the next one too."""
    _check_version(match, version)
    _round(match, number).delete()
    # Renumber in two steps, through unused numbers, since the database checks uniqueness row by row.
    match.rounds.filter(number__gt=number).update(number=F("number") + match.round_count)
    match.rounds.filter(number__gt=match.round_count).update(number=F("number") - match.round_count - 1)
    settle(match)


def as_row(round_: Round, seat: Seat, scored: Scored, *, unplayed: bool = False) -> Entry:
    entry = scored.entry
    return Entry(
        round=round_,
        seat=seat,
        melded=write_groups(entry.melded) if entry.has_cards else None,
        hand=write_cards(entry.hand) if entry.has_cards else None,
        melded_points=scored.melded_points,
        hand_points=scored.hand_points,
        score=scored.score,
        went_out=entry.went_out,
        sat_out=entry.sat_out,
        unplayed=unplayed,
    )


def _write(round_: Round, scored: Mapping[Seat, Scored], unplayed: Collection[Seat] = ()) -> None:
    Entry.objects.bulk_create(as_row(round_, seat, each, unplayed=seat in unplayed) for seat, each in scored.items())


def _round(match: Match, number: int) -> Round:
    if number > match.round_count or (found := match.rounds.filter(number=number).first()) is None:
        raise problems.NoSuchRound(number=number)
    return found


def _check_version(match: Match, version: int | None) -> None:
    if version is not None and version != match.version:
        raise StaleVersion("version", version=match.version)


def _checked_dealer(dealer: int, present: Collection[Seat]) -> int:
    if dealer not in [seat.number for seat in present]:
        raise problems.NoSuchDealer("dealer", dealer=dealer)
    return dealer


def _score(
    match: Match, table: list[Seat], entries: Sequence[Given], notation: Notation, saved: Round | None = None
) -> dict[Seat, Scored]:
    """Score the next round, or new entries for a `saved` one, which may add a player who joined later."""
    seated = _seat_each(entries, table)
    were_in = set(saved.entries.values_list("seat", flat=True)) if saved else set()
    for seat in table:
        needed = seat.pk in were_in if saved else not seat.left
        if needed and seat not in seated:
            raise problems.MissingEntry("entries", player=seat.name, seat=seat.number)
        if not needed and not saved and seat in seated:
            raise problems.PlayerHasLeft(f"entries.{seated.index(seat)}.player", player=seat.name)
    seats.check_table_size(len(entries), "entries")
    seats.check_table_size(sum(not entry.get("sat_out") for entry in entries), "entries")
    scored = given_entries.score(entries, [seat.name for seat in seated], match.rules, notation)
    return dict(zip(seated, scored, strict=True))


def _seat_each(entries: Sequence[Given], table: Sequence[Seat]) -> list[Seat]:
    known: dict[Any, Seat] = {key: seat for seat in table for key in (seat.player_id, names.key(seat.name))}
    seated: list[Seat] = []
    for index, entry in enumerate(entries):
        attr = f"entries.{index}.player"
        seat = known.get(players.as_id(entry["player"]) or names.key(entry["player"]))
        if seat is None:
            raise problems.NotSeated(attr, player=entry["player"], seated=", ".join(s.name for s in table))
        if seat in seated:
            raise problems.DuplicatePlayer(attr, player=seat.name)
        seated.append(seat)
    return seated


def _require_same(saved: Round, entries: Sequence[Given], notation: Notation, dealer: int | None) -> None:
    """Raise `RoundExists` unless these entries match the saved round. The order of the cards does not matter."""
    exists = problems.RoundExists("number", number=saved.number)
    try:
        scored = _score(saved.match, scoresheet.seats_of(saved.match), entries, notation, saved)
    except problems.MissingEntry:
        raise exists from None
    theirs = {row.seat_id: _comparison_key(row.as_entered(), row.score) for row in saved.entries.all()}
    ours = {seat.pk: _comparison_key(each.entry, each.score) for seat, each in scored.items()}
    if ours != theirs or dealer not in (None, saved.dealer):
        raise exists


def _comparison_key(entry: rules.Entry, score: int) -> tuple[Any, ...]:
    melded = Counter(card.plain for group in entry.melded for card in group)
    hand = Counter(card.plain for card in entry.hand)
    return score, entry.sat_out, entry.went_out, entry.has_cards, melded, hand
