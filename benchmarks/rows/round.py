"""Saving a four-player round from cards, ten rounds in."""

from collections.abc import Iterator

from benchmarks.measuring import WARM_UP, Measurement, compared, medians
from benchmarks.saving import Keeper
from benchmarks.serving import serving

ROUNDS_BEFORE = 10


def measure(quick: bool) -> Iterator[Measurement]:
    times = 15 if quick else 100
    with serving() as server:
        keeper = Keeper(server.port)
        # A match for each sample, so that every timed round is an eleventh.
        matches = [keeper.new_match(ROUNDS_BEFORE) for _match in range(WARM_UP + times)]
        save, floor = medians(lambda: keeper.save_in(matches.pop()), keeper.time_floor, times=times)
    yield compared("Save a round, ten rounds in", save, "floor", floor, at_most=3.3)
