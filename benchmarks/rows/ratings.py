"""Correcting the large club's oldest match, then reading the ratings, which all depend on it."""

from collections.abc import Iterator
from itertools import count

from benchmarks.clubs import Club, small_and_large
from benchmarks.measuring import Measurement, compared, medians
from benchmarks.sheets import FIRST_DAY

# More than any lead, so that each correction changes the winner.
WINNING_SCORE = 2_000


def time_correction(club: Club, match: str, names: list[str], turn: int) -> float:
    winner = names[turn % len(names)]
    entries = [{"player": name, "score": WINNING_SCORE if name == winner else 0} for name in names]
    club.client.put(f"matches/{match}/rounds/1/", {"entries": entries})
    correcting = club.client.seconds
    return correcting + club.client.time_get(f"clubs/{club.id}/stats/")


def measure(quick: bool) -> Iterator[Measurement]:
    _small, club = small_and_large(quick)
    [oldest] = club.client.get(f"matches/?until={FIRST_DAY}")["results"]
    names, turns = [seat["name"] for seat in oldest["seats"]], count()
    both, floor = medians(
        lambda: time_correction(club, oldest["id"], names, next(turns)),
        club.client.time_floors,
        times=2 if quick else 7,
        warm_up=1,
    )
    yield compared(f"Correct the oldest of {club.matches:,}, read ratings", both, "floor", floor, at_most=600)
