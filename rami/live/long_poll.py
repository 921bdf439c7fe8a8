"""The gateway's side of long polling: it holds a reply back without using a thread or a database connection."""

import asyncio
import re
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.conf import settings

from rami.live import notifications
from rami.live.asgi_types import Message, Receive, Scope
from rami.live.views import HOLD_HEADER, TOPIC_HEADER
from rami.web import converters, rate_limits

MOST_PER_ADDRESS = 1_200  # long polls open at once
MOST_IN_ALL = 8_000

Ask = Callable[[], Awaitable[list[Message]]]


def may_wait(scope: Scope) -> bool:
    return scope["method"] == "GET" and b"wait=" in scope["query_string"]


def topic_of(scope: Scope) -> UUID | None:
    """The UUID in the path, if any."""
    found = re.search(converters.Id.regex, scope["path"])
    return UUID(found[0]) if found else None


class LongPolls:
    def __init__(self) -> None:
        self.stopping = False
        self.waiting: Counter[str] = Counter()
        self.total = 0

    @contextmanager
    def place_for(self, scope: Scope) -> Iterator[bool]:
        """Count a long poll, and yield whether it is within the limits. They are per process, as sockets are."""
        address = rate_limits.network_of((scope.get("client") or [""])[0])
        self.waiting[address] += 1
        self.total += 1
        try:
            yield not settings.RATE_LIMITS or (self.waiting[address] <= MOST_PER_ADDRESS and self.total <= MOST_IN_ALL)
        finally:
            self.total -= 1
            self.waiting[address] -= 1
            if not self.waiting[address]:
                del self.waiting[address]

    def release_all(self) -> None:
        self.stopping = True
        notifications.wake_all()

    async def reply(self, topic: UUID | None, ask: Ask, receive: Receive) -> list[Message]:
        """The first reply that shows a change, or a fresh one at the timeout. Empty if the client disconnected."""
        clock = asyncio.get_running_loop().time
        began = clock()
        if topic is None:
            # Only the view knows the topic. It is asked again below, once that has been subscribed to.
            reply = await ask()
            if not (named := _pop_header(reply, TOPIC_HEADER)):
                return reply
            topic = UUID(named)
        # Subscribed before reading, or a write between the two would be missed.
        with notifications.subscription(topic) as woken:
            left = asyncio.ensure_future(receive())
            left.add_done_callback(lambda _left: woken.set())
            try:
                reply = await ask()
                while (seconds := _pop_hold_seconds(reply) + began - clock()) > 0 and not self.stopping:
                    await _wait(woken, seconds)
                    if left.done():
                        return []
                    # When shutting down, send the reply that we hold: there is no time to ask again for every client.
                    if not self.stopping:
                        reply = await ask()
                return reply
            finally:
                left.cancel()


async def _wait(woken: asyncio.Event, seconds: float) -> None:
    timer = asyncio.get_running_loop().call_later(seconds, woken.set)
    try:
        await woken.wait()
    finally:
        timer.cancel()
    woken.clear()


def _pop_hold_seconds(reply: list[Message]) -> float:
    """Remove the view's headers for the gateway, and return the seconds for which the reply may be held, or 0."""
    _pop_header(reply, TOPIC_HEADER)
    return float(_pop_header(reply, HOLD_HEADER) or 0)


def _pop_header(reply: list[Message], header: str) -> str | None:
    mark = header.lower().encode()
    headers = reply[0]["headers"]
    reply[0]["headers"] = [(name, value) for name, value in headers if name.lower() != mark]
    return next((value.decode() for name, value in headers if name.lower() == mark), None)
