"""Calling Django's WSGI application in a thread, with the whole request in and the whole reply out.

a2wsgi's own middleware makes the thread wait on the event loop for each chunk, so a slow client would hold it.
"""

from io import BytesIO
from typing import Any

from a2wsgi.wsgi import build_environ

from rami.live.asgi_types import Message, Scope


def call(wsgi: Any, scope: Scope, body: bytes) -> list[Message]:
    head: Message = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        head["status"] = int(status.split()[0])
        head["headers"] = [(name.lower().encode("latin1"), value.strip().encode("latin1")) for name, value in headers]

    environ = build_environ(scope, BytesIO(body))  # type: ignore[arg-type]
    pieces = wsgi(environ, start_response)
    try:
        return [head, {"type": "http.response.body", "body": b"".join(pieces)}]
    finally:
        if hasattr(pieces, "close"):
            pieces.close()
