"""Everything that follows from a match's rounds: totals, ranks, the winner and the next dealer."""

from django.db.models import Sum

from rami.rules import standings
from rami.web import news
from scoring.models import Ending, Match, Seat


def settle(match: Match) -> None:
    """Recount and save the match as a new version. Every write ends here, inside its transaction."""
    seats = list(Seat.objects.filter(match=match).annotate(scored=Sum("entries__score")).order_by("place"))
    totals = {seat.number: seat.starting_score + (seat.scored or 0) for seat in seats}
    ranks = standings.ranks(totals)
    for seat in seats:
        if (seat.total, seat.rank) != (totals[seat.number], ranks[seat.number]):
            Seat.objects.filter(pk=seat.pk).update(total=totals[seat.number], rank=ranks[seat.number])

    # A starting score wins nothing until its seat has been in a round.
    _decide(match, {seat.number: totals[seat.number] for seat in seats if seat.scored is not None})

    order = [seat.number for seat in seats]
    absent = [seat.number for seat in seats if seat.left]
    last = match.rounds.values_list("number", "dealer").last()
    match.round_count, match.dealer = last or (0, match.first_dealer)
    if last or match.dealer in absent:
        match.dealer = standings.next_dealer(order, match.dealer, absent)
    match.version += 1
    match.save()
    news.announce(match.pk)


def _decide(match: Match, totals: dict[int, int]) -> None:
    winner = standings.winner(totals, match.rules.target)
    if winner is not None and match.stopped in ("", Ending.EARLY):
        match.ended, match.winner = Ending.TARGET, winner
    else:
        match.ended, match.winner = match.stopped, standings.leader(totals) if match.stopped else None
