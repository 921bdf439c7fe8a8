"""A small club and one ten times its size, imported once for all the rows that read them."""

import atexit
from contextlib import ExitStack
from functools import cache

from benchmarks.client import Client
from benchmarks.serving import serving
from benchmarks.sheets import time_import

ROUNDS = 5
WARM_UP_MATCHES = 20


class Club:
    def __init__(self, port: int, matches: int) -> None:
        self.matches = matches
        # Not timed: a server's first import loads code.
        time_import(Client(port), WARM_UP_MATCHES, ROUNDS)
        self.client = Client(port)
        self.import_seconds = time_import(self.client, matches, ROUNDS)
        self.id = self.client.get("clubs/")["results"][0]["id"]
        self.player = self.client.get("players/")["results"][0]["id"]


def sizes(quick: bool) -> tuple[int, int]:
    return (120, 1_200) if quick else (1_000, 10_000)


@cache
def small_and_large(quick: bool) -> tuple[Club, Club]:
    """Each has its own server and database: in a shared one, scanning a whole table would cost both the same."""
    servers = ExitStack()
    small, large = (servers.enter_context(serving()).port for _club in range(2))
    atexit.register(servers.close)
    few, many = sizes(quick)
    return Club(small, few), Club(large, many)
