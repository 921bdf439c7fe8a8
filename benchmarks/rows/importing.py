"""Importing ten times as many matches. One sample each, since the large one is long."""

from collections.abc import Iterator

from benchmarks.clubs import small_and_large
from benchmarks.measuring import Line, compared


def measure(quick: bool) -> Iterator[Line]:
    small, large = small_and_large(quick)
    work = f"Import {large.matches:,} matches"
    yield compared(work, large.import_seconds, f"{small.matches:,} matches", small.import_seconds, at_most=12)
