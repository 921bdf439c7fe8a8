"""The slowest ordinary save beside each heavy operation, at the size for which the docs vouch."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from benchmarks import heavy
from benchmarks.client import Client
from benchmarks.clubs import sizes
from benchmarks.measuring import Measurement, duration
from benchmarks.saving import Keeper
from benchmarks.serving import serving
from benchmarks.sheets import time_import
from tests.imports import bombs

# Seconds.
SLOWEST_SAVE = 1
SLOWEST_REFUSAL = 5
BETWEEN_SAVES = 0.02
MOST_SAVES = 20_000


def beside(keeper: Keeper, work: str, operation: Callable[[], object]) -> Measurement:
    match, saves = keeper.new_match(), []
    with ThreadPoolExecutor(1) as pool:
        began = time.perf_counter()
        running = pool.submit(operation)
        for _save in range(MOST_SAVES):
            saves.append(keeper.save_in(match))
            # So that the match stays short. It is a write too, and a stall must not hide in it.
            keeper.fetch("DELETE", f"{match}rounds/1/?version={2 * len(saves)}", None, [200])
            saves[-1] = max(saves[-1], keeper.seconds)
            if running.done():
                break
            time.sleep(BETWEEN_SAVES)
        running.result()
    figures = f"took {duration(time.perf_counter() - began)}; slowest of {len(saves)} saves {duration(max(saves))}"
    return Measurement(work, figures, f"at most {SLOWEST_SAVE} s", max(saves) <= SLOWEST_SAVE)


def measure(quick: bool) -> Iterator[Measurement]:
    with serving() as server:
        keeper = Keeper(server.port)
        yield from uploads(keeper, Client(server.port))
        yield from long_match(keeper, Client(server.port), 60 if quick else 1_000)
        yield from large_club(keeper, Client(server.port), sizes(quick)[1])


def uploads(keeper: Keeper, guest: Client) -> Iterator[Measurement]:
    refusals: list[float] = []

    def send_ten(file: bytes) -> None:
        refusals.extend(heavy.at_once(guest, 10, partial(heavy.time_refusal, file=file)))

    for kind, file in {
        "1,000 last rows": bombs.last_rows(),
        "5 million cells": bombs.empty_cells(),
        "far corners": bombs.far_corners(),
        "1,000 full sheets": bombs.endless(),
    }.items():
        yield beside(keeper, f"Ten workbooks at once: {kind}", partial(send_ten, file))
    slowest = max(refusals)
    yield Measurement(
        "Their slowest refusal", duration(slowest), f"at most {SLOWEST_REFUSAL} s", slowest <= SLOWEST_REFUSAL
    )


def long_match(keeper: Keeper, guest: Client, rounds: int) -> Iterator[Measurement]:
    match = heavy.long_match(guest, rounds)
    new_rules = partial(guest.send, "PATCH", match, b'{"rules": {"low_ace": 15}}', 200)
    yield beside(keeper, f"New rules for {rounds:,} full rounds", new_rules)
    yield beside(keeper, "Correct it, with 20 watchers", partial(heavy.save_to_watchers, guest, match, 20))


def large_club(keeper: Keeper, guest: Client, matches: int) -> Iterator[Measurement]:
    # Nine rounds each make nearly as many rows as a file may have.
    yield beside(keeper, f"Import {matches:,} matches", partial(time_import, guest, matches, 9))
    club, other = guest.get("clubs/")["results"][0]["id"], guest.post("clubs/", {"name": "Other"})["id"]
    player, newcomer = guest.get("players/")["results"][0]["id"], guest.post("players/", {"name": "Zoé"})["id"]

    def four_exports(kind: str) -> None:
        heavy.at_once(guest, 4, lambda twin: twin.fetch("GET", f"clubs/{club}/export.{kind}", None, [200]))

    operations: dict[str, Callable[[], object]] = {
        "Export them as CSV, four times at once": partial(four_exports, "csv"),
        "Export them as JSON, four times at once": partial(four_exports, "json"),
        "Rebuild their ratings": partial(guest.get, f"clubs/{club}/stats/"),
        "Rename one of their players": partial(guest.send, "PATCH", f"players/{player}/", b'{"name": "Nina"}', 200),
        "Merge that player": partial(guest.post, f"players/{player}/merge/", {"into": newcomer}, 200),
        "Merge their club": partial(heavy.merge_clubs, guest, club, other),
        "Delete their club": partial(guest.fetch, "DELETE", f"clubs/{other}/", None, [204]),
    }
    for work, operation in operations.items():
        yield beside(keeper, work, operation)
