"""Everything that follows from a match's rounds: totals, ranks, the winner and the next dealer."""

from django.db.models import Sum

from rami.rules import standings
from rami.web import news
from scoring.models import Ending, Match, Seat, Stop


def settle(match: Match) -> None:
    """Recount and save the match as a new version. Every write ends here, inside its transaction."""
    seats = list(Seat.objects.filter(match=match).annotate(scored=Sum("entries__score")).order_by("place"))
    totals = {seat.number: seat.starting_score + (seat.scored or 0) for seat in seats}
    resigned = [seat.number for seat in seats if seat.resigned]
    ranks = standings.ranks(totals, resigned)
    for seat in seats:
        if (seat.total, seat.rank) != (totals[seat.number], ranks[seat.number]):
            Seat.objects.filter(pk=seat.pk).update(total=totals[seat.number], rank=ranks[seat.number])

    # A starting score wins nothing until its seat has been in a round.
    in_play = {seat.number: totals[seat.number] for seat in seats if seat.scored is not None}
    match.ended, match.winner = _result(match, totals if resigned else in_play, resigned)

    order = [seat.number for seat in seats]
    absent = [seat.number for seat in seats if seat.left]
    last = match.rounds.values_list("number", "dealer").last()
    match.round_count, match.dealer = last or (0, match.first_dealer)
    if last or match.dealer in absent:
        match.dealer = standings.next_dealer(order, match.dealer, absent)
    match.version += 1
    match.save()
    news.announce(match.pk)


def _result(match: Match, totals: dict[int, int], resigned: list[int]) -> tuple[str, int | None]:
    if match.stopped == Stop.ABANDONED:
        return Ending.EARLY, None
    winner = standings.winner(totals, match.rules.target, resigned)
    if winner is not None and match.stopped in ("", Stop.EARLY):
        return Ending.TARGET, winner
    return match.stopped, standings.leader(totals, resigned) if match.stopped else None
