"""Everything that follows from a match's rounds: totals, ranks, the winner, the next dealer and each seat's figures."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple
from uuid import UUID

from django.db.models import F
from django.forms import model_to_dict
from django.utils import timezone

from rami.database import transactions
from rami.live import notifications
from rami.rules import standings
from scoring.models import Ending, Match, Ratings, Seat, Stop
from scoring.queries import scoresheet, sides
from scoring.queries.scoresheet import Scoresheet


class Outcome(NamedTuple):
    """As much of an entry as the recount needs."""

    round: int
    dealer: int
    seat: int
    score: int
    sat_out: bool
    went_out: bool
    hand_points: int | None
    unplayed: bool


def settle(match: Match) -> None:
    """Save a locked match, and recount it as a new version. Every write ends here, inside its transaction."""
    match.save()
    settle_rounds(match, scoresheet.seats_of(match))


def settle_rounds(match: Match, seats: list[Seat]) -> Scoresheet:
    """`settle`, for a caller that has changed only rounds. The seats are brought up to date in place."""
    sheet, was_ended = scoresheet.read_locked(match, seats), match.ended
    before = [(row, model_to_dict(row)) for row in (match, *seats)]
    recount(match, seats, list(_outcomes(sheet)), sheet.rounds[-1].next_dealer if sheet.rounds else None)
    match.edited_at = timezone.now()
    for row, was in before:
        # Only what changed, since each column that is written costs the upkeep of its indexes.
        row.save(update_fields=[name for name, value in model_to_dict(row).items() if value != was[name]])
    if was_ended or match.ended:
        history_changed(match.club_id, *(seat.club_id for seat in seats))
    notifications.announce(match.pk)
    return sheet


def _outcomes(sheet: Scoresheet) -> Iterator[Outcome]:
    for round_ in sheet.rounds:
        for entry in round_.entries:
            yield Outcome(
                round_.number,
                round_.dealer,
                entry["seat"],
                entry["score"],
                entry["sat_out"],
                entry["went_out"],
                entry["hand_points"],
                "unplayed" in entry,
            )


def history_changed(*club_ids: UUID | None) -> None:
    transactions.lock_statistics()
    Ratings.objects.filter(pk__in=set(filter(None, club_ids))).update(changes=F("changes") + 1)


def recount(match: Match, seats: Sequence[Seat], outcomes: Sequence[Outcome], next_dealer: int | None) -> None:
    """Set every derived field of the match and its seats, without saving.

    `outcomes` are in round order. `next_dealer` is the last round's: the seat chosen to deal after it, if any.
    """
    have_played = _add_up(seats, outcomes)
    match.round_count, match.dealer = outcomes[-1][:2] if outcomes else (0, match.first_dealer)
    every_side = sides.of(seats)
    totals = {side.number: side.total for side in every_side}
    resigned = [seat.number for seat in seats if seat.resigned]
    ranks = standings.ranks(totals, resigned)
    # A seat cannot win on its starting score alone, before it has been in a round.
    in_play = {number: total for number, total in totals.items() if number in have_played}
    match.ended, match.winner = _ending(match, totals if resigned or match.is_result else in_play, resigned)
    match.sort_key = match.make_sort_key()
    for side in every_side:
        for seat in side.seats:
            seat.rank, seat.sort_key, seat.in_play = ranks[side.number], match.sort_key, not match.ended

    order = [seat.number for seat in sorted(seats, key=lambda seat: seat.place)]
    absent = [seat.number for seat in seats if seat.left]
    if next_dealer is not None:
        match.dealer = next_dealer
    if (outcomes and next_dealer is None) or match.dealer in absent:
        match.dealer = standings.next_dealer(order, match.dealer, absent)
    match.version += 1


def _add_up(seats: Sequence[Seat], outcomes: Sequence[Outcome]) -> set[int]:
    """Recompute each seat's total and statistics. Returns the numbers of the seats that have been in a round."""
    by_number = {seat.number: seat for seat in seats}
    for seat in seats:
        seat.total = seat.starting_score if seat.final_total is None else seat.final_total
        seat.best_round = None
        seat.rounds = seat.rounds_with_cards = seat.went_out = seat.hand_points = seat.deficit = 0
        seat.unplayed_rounds = seat.unplayed_points = 0
    in_play: dict[int, int] = {}
    for _round, entries in groupby(outcomes, key=lambda outcome: outcome.round):
        unplayed = []
        for outcome in entries:
            _count(by_number[outcome.seat], outcome)
            if outcome.unplayed:
                unplayed.append(outcome.seat)
            in_play[outcome.seat] = by_number[outcome.seat].total
        lead = max(in_play.values())
        for number, total in in_play.items():
            if number not in unplayed:
                by_number[number].deficit = max(by_number[number].deficit, lead - total)
    return set(in_play)


def _count(seat: Seat, outcome: Outcome) -> None:
    if outcome.sat_out:
        return
    seat.total += outcome.score
    if outcome.unplayed:
        seat.unplayed_rounds += 1
        seat.unplayed_points += outcome.score
        return
    seat.rounds += 1
    seat.best_round = outcome.score if seat.best_round is None else max(seat.best_round, outcome.score)
    if outcome.hand_points is not None:
        seat.rounds_with_cards += 1
        seat.went_out += outcome.went_out
        seat.hand_points += outcome.hand_points


def _ending(match: Match, totals: dict[int, int], resigned: list[int]) -> tuple[str, int | None]:
    if match.stopped == Stop.ABANDONED:
        return Ending.EARLY, None
    rules = match.rules
    winner = standings.winner_after(match.round_count, totals, rules, resigned)
    if winner is not None and match.stopped in ("", Stop.EARLY):
        return Ending.ROUNDS if rules.rounds else Ending.TARGET, winner
    return match.stopped, standings.leader(totals, resigned) if match.stopped else None
