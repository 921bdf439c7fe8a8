"""The ASGI application between uvicorn and Django, which runs as WSGI in a small pool of threads.

Django's own ASGI handler takes a thread and a database connection for each open request. Here anything slow is awaited
outside the pool, and a thread is taken only when there is work to do.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from typing import Any

from django.conf import settings
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from rami.live import long_poll
from rami.live.asgi_types import Message, Receive, Scope, Send
from rami.live.views import CAN_HOLD
from rami.server import wsgi_bridge
from rami.web import error_pages
from rami.web.body_limits import body_limit

THREADS = 10
# Long polls share this many of the threads, so that the others stay free for writes.
THREADS_FOR_WAITERS = 2
# Seconds without a byte after which an upload is dropped, to free its memory.
LONGEST_STALL = 60
# Bytes of an oversized body to read and discard: a client that is still sending when we close never sees the 413.
MOST_SWALLOWED = 32 * 1024 * 1024


class Gateway:
    def __init__(self, wsgi: Any) -> None:
        self.wsgi = wsgi
        self.threads = ThreadPoolExecutor(THREADS, "rami-django")
        self.long_polls = long_poll.LongPolls()
        self.waiters_turn = asyncio.Semaphore(THREADS_FOR_WAITERS)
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
        try:
            upload = await _read_body(lambda: self._receive_in_time(receive), body_limit(scope["path"]))
        except TimeoutError:
            await _give_up(send)
            return
        if not upload:
            return
        body, size = upload
        try:
            reply = await self._reply(_with_length(scope, size), body, receive)
        except asyncio.CancelledError:
            if not self.long_polls.stopping:
                raise
            # uvicorn's shutdown timeout has passed. Answer 503, or it would log a traceback and answer 500.
            reply = wsgi_bridge.call(error_pages.stopping, scope, b"")
        for message in reply:
            await send(message)

    async def _reply(self, scope: Scope, body: bytes, receive: Receive) -> list[Message]:
        topic = long_poll.topic_of(scope)
        if topic is None:
            return await self._ask_django(scope, body)
        with self.long_polls.place_for(scope) as has_room:
            waiting = {**scope, CAN_HOLD: has_room}
            return await self.long_polls.reply(topic, lambda: self._ask_for_waiter(waiting, body), receive)

    async def _ask_for_waiter(self, scope: Scope, body: bytes) -> list[Message]:
        async with self.waiters_turn:
            return await self._ask_django(scope, body)

    async def _ask_django(self, scope: Scope, body: bytes) -> list[Message]:
        # A fresh context, so that no state, such as the active language, leaks into the thread's next request.
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self.threads, Context().run, wsgi_bridge.call, self.wsgi, scope, body)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await send({"type": "lifespan.shutdown.complete"})


async def _give_up(send: Send) -> None:
    await send({"type": "http.response.start", "status": 408, "headers": [(b"connection", b"close")]})
    await send({"type": "http.response.body"})


async def _read_body(receive: Receive, limit: int) -> tuple[bytes, int] | None:
    """The body and its size, or None if the client left. Past the limit only the size is kept."""
    body = bytearray()
    size = 0
    while size <= MOST_SWALLOWED:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        chunk = message.get("body", b"")
        size += len(chunk)
        if size <= limit:
            body += chunk
        if not message.get("more_body"):
            break
    return bytes(body) if size <= limit else b"", size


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
