"""Who leads, who has won and who deals."""

from collections.abc import Collection, Mapping, Sequence

from rami.rules.rulesets import Rules


def leader(totals: Mapping[int, int], resigned: Collection[int] = ()) -> int | None:
    """The seat with the highest total, or None if the lead is tied. A seat that resigned never leads."""
    running = {seat: total for seat, total in totals.items() if seat not in resigned}
    best = max(running.values(), default=None)
    leaders = [seat for seat, total in running.items() if total == best]
    return leaders[0] if len(leaders) == 1 else None


def winner(totals: Mapping[int, int], target: int, resigned: Collection[int] = ()) -> int | None:
    """The sole leader if their total has reached the target, else None."""
    seat = leader(totals, resigned)
    return seat if seat is not None and totals[seat] >= target else None


def winner_after(rounds: int, totals: Mapping[int, int], rules: Rules, resigned: Collection[int] = ()) -> int | None:
    """Who has won after this many rounds: the sole leader, at the target or once a fixed number has been played."""
    if rules.rounds is None:
        return winner(totals, rules.target, resigned)
    return leader(totals, resigned) if rounds >= rules.rounds else None


def ranks(totals: Mapping[int, int], resigned: Collection[int] = ()) -> dict[int, int]:
    """Each seat's rank. Equal totals share one (1, 1, 3), and seats that resigned come after all the others."""
    merits = {seat: (seat not in resigned, total) for seat, total in totals.items()}
    return {seat: 1 + sum(other > merit for other in merits.values()) for seat, merit in merits.items()}


def to_go(total: int, target: int) -> int:
    return max(0, target - total)


def next_dealer(order: Sequence[int], dealer: int, absent: Collection[int] = ()) -> int:
    """The seat that deals next: the one after `dealer` in `order`, skipping those who have left."""
    after = order.index(dealer) + 1
    return next((seat for seat in (*order[after:], *order[:after]) if seat not in absent), dealer)
