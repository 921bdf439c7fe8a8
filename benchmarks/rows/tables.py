"""Many tables of two API clients that wait for their turn and play at once, with no time to think."""

import asyncio
import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from random import Random
from typing import Any

from benchmarks import playing
from benchmarks.client import Client, Refused
from benchmarks.measuring import Measurement, duration
from benchmarks.serving import serving
from benchmarks.streams import Stream
from rami.server.process import allow_many_clients
from tests import postgres


class Room:
    """One server's tables, and what they have measured so far."""

    def __init__(self, port: int, tables: int) -> None:
        self.port, self.rng = port, Random(0)
        self.seats = [seat for _table in range(tables) for seat in self._open_table()]
        self.actions: list[tuple[float, float]] = []  # when each was sent and answered
        self.rates: list[float] = []
        self.latencies: list[float] = []
        self.errors: list[str] = []

    def _open_table(self) -> list[tuple[str, str]]:
        host, guest = Client(self.port, "Anne"), Client(self.port, "Bruno")
        game = host.post("games/", playing.NEW_GAME)
        guest.post("games/join/", {"code": game["join_code"]}, 200)
        return [(f"games/{game['id']}/", player.token) for player in (host, guest)]

    async def play(self, warm_up: float, seconds: float) -> None:
        start = time.perf_counter() + warm_up
        end = start + seconds
        await asyncio.gather(*(self._sit(game, token, end) for game, token in self.seats))
        self.rates.append(sum(start <= answered < end for _sent, answered in self.actions) / seconds)
        # Those answered after the end count too, or the slowest would be left out.
        self.latencies += [answered - sent for sent, answered in self.actions if answered >= start]

    async def _sit(self, game: str, token: str, end: float) -> None:
        with closing(Stream(self.port, f"Bearer {token}")) as stream:
            try:
                view = await stream.get(game)
                while (left := end - time.perf_counter()) > 0:
                    if view["legal_actions"]:
                        view = await stream.post(f"{game}actions/", playing.move(view, self.rng), 200)
                        self.actions.append((stream.sent_at, stream.answered_at))
                    elif not (view := await _news(stream, game, view["version"], left)):
                        break
            except (Refused, OSError, EOFError) as error:
                self.errors.append(repr(error))


async def _news(stream: Stream, game: str, after: int, seconds: float) -> Any:
    """The next view, or None when the time is up."""
    try:
        return await asyncio.wait_for(stream.get(f"{game}?after={after}&wait=30"), seconds)
    except TimeoutError:
        return None


def report(name: str, room: Room, on_sqlite: Room) -> Iterator[Measurement]:
    rate, beside = statistics.median(room.rates), statistics.median(on_sqlite.rates)
    figures = "too few actions to measure"
    if measured := len(room.latencies) > 1 and beside > 0:
        percentiles = statistics.quantiles(room.latencies, n=100, method="inclusive")
        figures = (
            f"{rate:.0f} actions/s ({rate / beside:.2f}× SQLite), median {duration(percentiles[49])}, "
            f"99% {duration(percentiles[98])}, {len(room.errors)} errors"
        )
    yield Measurement(f"{len(room.seats) // 2} tables, {name}", figures, "no error", measured and not room.errors)
    if room.errors:
        yield Measurement("Its first error", room.errors[0])


def measure(quick: bool) -> Iterator[Measurement]:
    tables, turns, warm_up, seconds = (4, 1, 1, 2) if quick else (100, 3, 3, 7)
    if not postgres.programs():
        yield Measurement("Not measured", postgres.ADVICE, "no error", holds=False)
        return
    allow_many_clients()
    with ExitStack() as running:
        url = running.enter_context(postgres.Postgres(durable=True)).url
        servers = {
            "SQLite": serving(database=""),
            "PostgreSQL, one worker": serving(database=postgres.database_beside(url, "one")),
            "PostgreSQL, two workers": serving(database=postgres.database_beside(url, "two"), workers=2),
        }
        rooms = {name: Room(running.enter_context(server).port, tables) for name, server in servers.items()}
        for _turn in range(turns):
            for room in rooms.values():
                asyncio.run(room.play(warm_up, seconds))
    for name, room in rooms.items():
        yield from report(name, room, rooms["SQLite"])
