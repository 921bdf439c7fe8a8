"""An HTTP client light enough to run by the thousand on the server's own cores."""

import asyncio
import json
import re
import time
from typing import Any

from benchmarks.client import LONGEST_IDLE, Refused

# Seconds: well over the longest long poll.
PATIENCE = 90


class Stream:
    """One kept-alive connection, opened when first needed."""

    def __init__(self, port: int, authorization: str) -> None:
        self.port, self.authorization = port, authorization
        self.ends: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.sent_at = self.answered_at = 0.0

    @property
    def seconds(self) -> float:
        return self.answered_at - self.sent_at

    def close(self) -> None:
        if self.ends:
            self.ends[1].close()
        self.ends = None

    async def get(self, path: str) -> Any:
        return await self._call("GET", path, b"", 200)

    async def post(self, path: str, body: object, status: int = 201) -> Any:
        return await self._call("POST", path, json.dumps(body).encode(), status)

    async def _call(self, method: str, path: str, body: bytes, status: int) -> Any:
        if time.perf_counter() - self.answered_at > LONGEST_IDLE:
            self.close()
        reader, writer = self.ends = self.ends or await asyncio.open_connection("127.0.0.1", self.port)
        request = (
            f"{method} /api/v1/{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: {self.authorization}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        self.sent_at = time.perf_counter()
        writer.write(request.encode() + body)
        async with asyncio.timeout(PATIENCE):
            head = await reader.readuntil(b"\r\n\r\n")
            length = re.search(rb"(?i)\r\ncontent-length: (\d+)", head)
            answer = await reader.readexactly(int(length[1])) if length else b""
        self.answered_at = time.perf_counter()
        if int(head.split(maxsplit=2)[1]) != status or not length:
            raise Refused(f"{method} {path}: {head.splitlines()[0]!r} {answer[:500]!r}")
        return json.loads(answer)
