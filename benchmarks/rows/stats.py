"""A player's statistics and the leaderboard in the large club, with the ratings already built."""

from collections.abc import Iterator

from benchmarks.clubs import small_and_large
from benchmarks.measuring import Measurement, compared, medians


def measure(quick: bool) -> Iterator[Measurement]:
    _small, club = small_and_large(quick)
    player, leaderboard, floor = medians(
        lambda: club.client.time_get(f"players/{club.player}/stats/"),
        lambda: club.client.time_get(f"clubs/{club.id}/stats/"),
        club.client.time_floors,
        times=3 if quick else 20,
        warm_up=2,
    )
    yield compared(f"Player statistics at {club.matches:,}", player, "floor", floor, at_most=30)
    yield compared(f"Leaderboard at {club.matches:,}", leaderboard, "floor", floor, at_most=30)
