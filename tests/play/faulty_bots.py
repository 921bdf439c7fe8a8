"""In a module of their own, so that the thinking process can import them."""

import os
import threading

from rami.engine import Discard, DrawStock, Phase
from rami.rules import read_card


def crashes(view, totals, rng):
    raise ValueError(f"Cannot think about {view.hand}")


def cheats(view, totals, rng):
    return [DrawStock()] if view.phase is Phase.DRAW else [Discard(read_card("AS"))]


def says_nothing(view, totals, rng):
    return []


def dies(view, totals, rng):
    os._exit(1)


def hangs(view, totals, rng):
    threading.Event().wait()


def tells_its_process(view, totals, rng):
    return [os.getpid()]
