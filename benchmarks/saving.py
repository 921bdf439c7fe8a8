"""A score-keeper who saves rounds on a real server, over one connection."""

import json
import time
from http.client import HTTPConnection
from typing import Any

ENTRIES = [
    {"player": "Anne", "melded": "7H 8H 9H; 5C", "hand": "KS 4D"},
    {"player": "Bruno", "melded": "QS QH QD", "hand": ""},
    {"player": "Chloé", "melded": "", "hand": "2C 9S"},
    {"player": "David", "melded": "2D 3D AD", "hand": "6S"},
]
ROUNDS_A_MATCH = 10


class Keeper:
    def __init__(self, port: int) -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=60)
        self.headers = {"Content-Type": "application/json"}
        self.headers["Authorization"] = f"Bearer {self.post('auth/guest/', {})['token']}"
        self.match, self.saved = "", 0

    def post(self, path: str, body: object) -> Any:
        self.connection.request("POST", f"/api/v1/{path}", json.dumps(body), self.headers)
        reply = self.connection.getresponse()
        answer = json.load(reply)
        if reply.status >= 300:
            raise RuntimeError(answer)
        return answer

    def save(self) -> float:
        """A four-player round from cards. Returns how many seconds it took."""
        if self.saved % ROUNDS_A_MATCH == 0:
            self.match = self.post("matches/", {"players": [entry["player"] for entry in ENTRIES]})["id"]
        self.saved += 1
        began = time.perf_counter()
        self.post(f"matches/{self.match}/rounds/", {"entries": ENTRIES})
        return time.perf_counter() - began
