"""Many clients in long polls: what they cost in memory, and how soon a write reaches them."""

import asyncio
import statistics
from collections.abc import Iterator

from benchmarks.measuring import WARM_UP, Measurement, compared, megabytes
from benchmarks.saving import ENTRIES, Keeper
from benchmarks.serving import serving
from benchmarks.streams import Stream
from rami.server.process import allow_many_clients

WATCHERS = 4
MOST_MEGABYTES = 150
# Seconds for watchers to be held again, so that their requests do not slow the next sample.
SETTLING = 0.1
# Seconds. Every wait is renewed twice a minute, and a machine too busy to keep up with that would never finish.
LONGEST_RUN = 90


class Audience:
    """Those who follow one match through its watch link."""

    def __init__(self, keeper: Keeper, port: int) -> None:
        self.match = keeper.new_match(rounds=1)
        self.version = keeper.get(self.match)["version"]
        secret = keeper.post(f"{self.match}links/", {"kind": "watch"})["secret"]
        self.streams = [Stream(port, f"Link {secret}") for _watcher in range(WATCHERS)]
        self.waits: list[asyncio.Task[float]] = []

    def watch(self, tasks: asyncio.TaskGroup) -> None:
        self.waits = [tasks.create_task(self._news(stream, self.version)) for stream in self.streams]

    async def _news(self, stream: Stream, after: int) -> float:
        while (await stream.get(f"{self.match}?after={after}&wait=30"))["version"] <= after:
            pass
        return stream.answered_at

    async def write(self, writer: Stream) -> tuple[float, float]:
        """Seconds until the last watcher has a new round: from its acknowledgement, and from its sending."""
        self.version = (await writer.post(f"{self.match}rounds/", {"entries": ENTRIES}))["version"]
        last = max(await asyncio.gather(*self.waits))
        return last - writer.answered_at, last - writer.sent_at

    def leave(self) -> None:
        for wait, stream in zip(self.waits, self.streams, strict=True):
            wait.cancel()
            stream.close()


async def crowded(audiences: list[Audience], writer: Stream, pid: int, times: int) -> tuple[float, list[float]]:
    """The server's memory with everyone waiting; then the medians of the two delays and of the floor."""
    samples = []
    async with asyncio.TaskGroup() as tasks:
        for audience in audiences:
            audience.watch(tasks)
            # Requests are served in order, so this keeps us from running ahead of the server.
            await writer.get(audience.match)
        await asyncio.sleep(10 * SETTLING)
        memory = megabytes(pid)
        for audience in audiences[: WARM_UP + times]:
            # Not timed: the floor should not pay for waking an idle machine.
            await writer.post("floor/", {})
            await writer.post("floor/", {})
            floor = writer.seconds
            samples.append((*await audience.write(writer), floor))
            audience.watch(tasks)
            await asyncio.sleep(SETTLING)
        memory = max(memory, megabytes(pid))
        for audience in audiences:
            audience.leave()
    writer.close()
    return memory, [statistics.median(figures) for figures in zip(*samples[WARM_UP:], strict=True)]


def measure(quick: bool) -> Iterator[Measurement]:
    matches, times = (15, 10) if quick else (250, 60)
    allow_many_clients()
    with serving() as server:
        assert server.process
        keeper, pid = Keeper(server.port), server.process.pid
        audiences = [Audience(keeper, server.port) for _match in range(matches)]
        idle, writer = megabytes(pid), Stream(server.port, f"Bearer {keeper.token}")
        run = asyncio.wait_for(crowded(audiences, writer, pid, times), LONGEST_RUN)
        try:
            full, (acknowledged, sent, floor) = asyncio.run(run)
        except TimeoutError:
            yield Measurement(
                "Not measured", "The server fell behind its waiters.", f"within {LONGEST_RUN} s", holds=False
            )
            return
    yield Measurement(
        f"Memory with {WATCHERS * matches:,} waiters",
        f"{full:.0f} MB / {idle:.0f} MB (idle) = {full / idle:.2f}×, {full - idle:.0f} MB more",
        f"under {MOST_MEGABYTES} MB more",
        full - idle < MOST_MEGABYTES,
    )
    yield compared("Write acknowledged to last watcher", acknowledged, "floor", floor)
    yield compared("Write sent to last watcher", sent, "floor", floor, at_most=12)
