"""A player's statistics and the leaderboard in the large club, with the ratings already built."""

from collections.abc import Iterator

from benchmarks.clubs import small_and_large
from benchmarks.measuring import Measurement, compared, medians
from benchmarks.sheets import day_of


def measure(quick: bool) -> Iterator[Measurement]:
    _small, club = small_and_large(quick)
    year = day_of(club.matches // 2).year
    player, leaderboard, of_a_year, of_every_year, floor = medians(
        lambda: club.client.time_get(f"players/{club.player}/stats/"),
        lambda: club.client.time_get(f"clubs/{club.id}/stats/"),
        lambda: club.client.time_get(
            f"clubs/{club.id}/stats/?since={year}-01-01&until={year}-12-31&tz=America/Montreal"
        ),
        lambda: club.client.time_get(f"clubs/{club.id}/stats/?since=1900-01-01&tz=America/Montreal"),
        club.client.time_floors,
        times=3 if quick else 20,
        warm_up=2,
    )
    yield compared(f"Player statistics at {club.matches:,}", player, "floor", floor, at_most=30)
    yield compared(f"Leaderboard at {club.matches:,}", leaderboard, "floor", floor, at_most=30)
    yield compared(f"A year's standings at {club.matches:,}", of_a_year, "floor", floor, at_most=60)
    yield compared(f"A period that holds all {club.matches:,}", of_every_year, "floor", floor)
