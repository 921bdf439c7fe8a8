"""A guest of a real server, over one kept-alive connection."""

import json
import statistics
import time
from collections.abc import Container
from copy import copy
from http.client import HTTPConnection
from typing import Any, Self

# Seconds. A large import is one long request.
PATIENCE = 900
# The server hangs up on a connection that has been idle for five seconds.
LONGEST_IDLE = 3


class Refused(Exception):
    """So that a refusal is never timed as work."""


class Client:
    def __init__(self, port: int, name: str = "") -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        self.used_at = float("-inf")
        self.seconds = 0.0  # of the last request, from its sending to the last byte of its reply
        self.token = ""
        self.token = self.post("auth/guest/", {"name": name})["token"]

    def send(self, method: str, path: str, body: bytes | None, status: int) -> Any:
        return json.loads(self.fetch(method, path, body, [status]))

    def fetch(
        self, method: str, path: str, body: bytes | None, statuses: Container[int], kind: str = "application/json"
    ) -> bytes:
        headers = {"Content-Type": kind} | ({"Authorization": f"Bearer {self.token}"} if self.token else {})
        if time.perf_counter() - self.used_at > LONGEST_IDLE:
            self.connection.close()
            self.connection.connect()
        began = time.perf_counter()
        self.connection.request(method, f"/api/v1/{path}", body, headers)
        reply = self.connection.getresponse()
        answer = reply.read()
        self.used_at = time.perf_counter()
        self.seconds = self.used_at - began
        if reply.status not in statuses:
            raise Refused(f"{method} {path}: {reply.status} {answer[:500]!r}")
        return answer

    def twin(self) -> Self:
        """The same guest, on another connection."""
        other = copy(self)
        other.connection = HTTPConnection("127.0.0.1", self.connection.port, timeout=PATIENCE)
        return other

    def get(self, path: str) -> Any:
        return self.send("GET", path, None, 200)

    def post(self, path: str, body: object, status: int = 201) -> Any:
        return self.send("POST", path, json.dumps(body).encode(), status)

    def put(self, path: str, body: object) -> Any:
        return self.send("PUT", path, json.dumps(body).encode(), 200)

    def time_get(self, path: str) -> float:
        self.get(path)
        return self.seconds

    def time_floor(self) -> float:
        self.post("floor/", {})
        return self.seconds

    def time_floors(self) -> float:
        """The median of several, to go beside slow work that has few samples."""
        return statistics.median(self.time_floor() for _sample in range(9))
