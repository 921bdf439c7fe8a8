"""The first page of history, plain and under each filter, in the large club and the small."""

from collections.abc import Iterator
from functools import partial

from benchmarks.client import Refused
from benchmarks.clubs import Club, small_and_large
from benchmarks.measuring import Measurement, compared, medians
from benchmarks.sheets import day_of

# No match passes these, which is the worst case for a filter without an index.
EMPTY = {
    "status=playing": "status=playing",
    "mode=digital": "mode=digital",
    "deleted": "deleted=true",
    "player, playing": "player={player}&status=playing",
}
# Those of the small club too fill a page, so that both replies are the same size.
FULL = {
    "plain": "",
    "club": "club={club}",
    "player": "player={player}",
    "status=finished": "status=finished",
    "mode=table": "mode=table",
    "since": "since={middle}",
    "until": "until={middle}",
    "five filters": "club={club}&player={player}&status=finished&mode=table&until={middle}",
}


def time_page(club: Club, query: str, *, empty: bool) -> float:
    query = query.format(club=club.id, player=club.player, middle=day_of(club.matches // 2))
    found = club.client.get(f"matches/?{query}")["results"]
    if bool(found) == empty:
        raise Refused(f"matches/?{query} listed {len(found)} matches.")
    return club.client.seconds


def measure(quick: bool) -> Iterator[Measurement]:
    small, large = small_and_large(quick)
    for name, query in (FULL | EMPTY).items():
        pages = (partial(time_page, club, query, empty=name in EMPTY) for club in (large, small))
        many, few = medians(*pages, times=3 if quick else 30, warm_up=2)
        yield compared(f"History at {large.matches:,}, {name}", many, f"at {small.matches:,}", few, at_most=1.5)
