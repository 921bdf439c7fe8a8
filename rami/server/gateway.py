"""The ASGI application between uvicorn and Django, which runs as WSGI in small pools of threads.

Django's own ASGI handler takes a thread and a database connection for each open request. Here anything slow is awaited
outside them, and a thread is taken only when there is work to do.
"""

import asyncio
import threading
import time
from typing import Any

from django.conf import settings
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from rami.live import long_poll
from rami.live.asgi_types import Message, Receive, Scope, Send
from rami.live.views import CAN_HOLD
from rami.problems.outages import Busy, Stopping
from rami.server import lanes, wsgi_bridge
from rami.uploads.budget import CLIENT_LEFT, WAITED
from rami.web import error_pages
from rami.web.body_limits import MOST_BYTES, body_limit

# Seconds without a byte after which an upload is dropped, to free its memory.
LONGEST_STALL = 60
# Bytes of an oversized body to read and discard: a client that is still sending when we close never sees the 413.
MOST_SWALLOWED = 32 * 1024 * 1024
# Bytes of all requests' bodies in memory, past which a large one is refused.
MOST_HELD = 256 * 1024 * 1024

_TOO_LATE: list[Message] = [
    {"type": "http.response.start", "status": 408, "headers": [(b"connection", b"close")]},
    {"type": "http.response.body"},
]


class Gateway:
    def __init__(self, wsgi: Any) -> None:
        self.wsgi = wsgi
        self.lanes = lanes.Lanes()
        self.long_polls = long_poll.LongPolls()
        self.bytes_held = 0
        self.uploads: set[asyncio.Timeout] = set()
        handler: Any = self._handle_request
        self.with_proxy_headers: Any = ProxyHeadersMiddleware(handler, settings.TRUSTED_PROXIES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(receive, send)
        else:
            # Assume the public URL's scheme, unless a trusted proxy's header gives another.
            scheme = settings.PUBLIC_URL.partition(":")[0] or scope["scheme"]
            await self.with_proxy_headers({**scope, "scheme": scheme}, receive, send)

    def release_all(self) -> None:
        """Answer the long polls and drop unfinished uploads, so that neither delays shutdown."""
        self.long_polls.release_all()
        for timeout in self.uploads:
            if not timeout.expired():
                timeout.reschedule(0)

    async def _receive_in_time(self, receive: Receive) -> Message:
        async with asyncio.timeout(0 if self.long_polls.stopping else LONGEST_STALL) as timeout:
            self.uploads.add(timeout)
            try:
                return await receive()
            finally:
                self.uploads.remove(timeout)

    async def _handle_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = bytearray()
        try:
            size = await self._read_body(receive, body, body_limit(scope["path"]))
            reply = [] if size is None else await self._reply(_with_length(scope, size), body, receive)
        except TimeoutError:
            reply = _TOO_LATE
        except Busy:
            reply = wsgi_bridge.call(error_pages.refusing(Busy), scope, b"")
        except asyncio.CancelledError:
            if not self.long_polls.stopping:
                raise
            # uvicorn's shutdown timeout has passed. Answer 503, or it would log a traceback and answer 500.
            reply = wsgi_bridge.call(error_pages.refusing(Stopping), scope, b"")
        finally:
            self.bytes_held -= len(body)
        for message in reply:
            await send(message)

    async def _read_body(self, receive: Receive, body: bytearray, limit: int) -> int | None:
        """Fill `body`, up to the limit. Returns the size that was sent, or None if the client left."""
        size, has_room = 0, True
        while size <= MOST_SWALLOWED:
            message = await self._receive_in_time(receive)
            if message["type"] == "http.disconnect":
                return None
            chunk = message.get("body", b"")
            size += len(chunk)
            has_room = has_room and (size <= MOST_BYTES or self.bytes_held < MOST_HELD)
            if size <= limit and has_room:
                body += chunk
                self.bytes_held += len(chunk)
            if not message.get("more_body"):
                break
        if size <= limit and not has_room:
            raise Busy
        return size

    async def _reply(self, scope: Scope, body: bytearray, receive: Receive) -> list[Message]:
        lane = self.lanes.of(scope, body)
        if lane is not self.lanes.ordinary:
            return await self._ask_unless_left(lane, scope, body, receive)
        if not long_poll.may_wait(scope):
            return await self._ask_django(lanes.caller_of(scope), scope, body)
        with self.long_polls.place_for(scope) as has_room:
            topic, waiting = long_poll.topic_of(scope), {**scope, CAN_HOLD: has_room}
            return await self.long_polls.reply(topic, lambda: self._ask_django(lanes.WAITERS, waiting, body), receive)

    async def _ask_unless_left(
        self, lane: lanes.Lane, scope: Scope, body: bytearray, receive: Receive
    ) -> list[Message]:
        """For slow work: it does not begin for a client that has hung up, and the view can tell if it does so later."""
        left, arrived = threading.Event(), time.monotonic()
        # Once the body is read, the only message that can come is the disconnection.
        listening = asyncio.ensure_future(receive())
        listening.add_done_callback(lambda _done: left.set())
        try:
            async with lane.turn(lanes.caller_of(scope)):
                if left.is_set():
                    return []
                scope = {**scope, CLIENT_LEFT: left, WAITED: time.monotonic() - arrived}
                return await lane.run(wsgi_bridge.call, self.wsgi, scope, bytes(body))
        finally:
            listening.cancel()

    async def _ask_django(self, caller: object, scope: Scope, body: bytearray) -> list[Message]:
        async with self.lanes.ordinary.turn(caller):
            return await self.lanes.ordinary.run(wsgi_bridge.call, self.wsgi, scope, bytes(body))

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await send({"type": "lifespan.shutdown.complete"})


def _with_length(scope: Scope, size: int) -> Scope:
    """Set Content-Length, without which Django would take a chunked upload for empty.

    Headers with an underscore are dropped: WSGI gives `X_Foo` and `X-Foo` the same key.
    """
    headers = [
        (name, value)
        for name, value in scope["headers"]
        if name not in (b"content-length", b"transfer-encoding") and b"_" not in name
    ]
    return {**scope, "headers": [*headers, (b"content-length", b"%d" % size)]}
