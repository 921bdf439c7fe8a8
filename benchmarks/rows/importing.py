"""Importing ten times as many matches, each time into a new server."""

from collections.abc import Iterator

from benchmarks.clubs import Club, sizes
from benchmarks.measuring import Measurement, compared, medians
from benchmarks.serving import serving


def time_import(matches: int) -> float:
    with serving() as server:
        return Club(server.port, matches).import_seconds


def measure(quick: bool) -> Iterator[Measurement]:
    few, many = sizes(quick)
    large, small = medians(lambda: time_import(many), lambda: time_import(few), times=1 if quick else 3, warm_up=0)
    yield compared(f"Import {many:,} matches", large, f"{few:,} matches", small, at_most=13)
