"""A separate process for the bots, so that they do not hold the server's GIL. It sees only a seat's view of a round."""

import os
import threading
import traceback
from collections.abc import Sequence
from multiprocessing.connection import Connection
from multiprocessing.util import is_exiting
from random import Random
from typing import Any

from rami.bots import Bot
from rami.child_process import ChildProcess
from rami.engine import Action, View

# Seconds to wait for a bot's answer, including the time to start the process.
TIMEOUT = 10.0
# A lower priority, so that on a busy machine people's requests come first.
NICENESS = 5


class NoAnswer(Exception):
    """The bot crashed, timed out or returned nothing. The message names no card, so it is safe to log."""


class BotProcess:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: ChildProcess | None = None

    def ask(self, bot: Bot, view: View, totals: Sequence[int]) -> Sequence[Action]:
        with self._lock:
            try:
                pipe = self._pipe()
                pipe.send((bot, view, totals))
                if not pipe.poll(TIMEOUT):
                    raise TimeoutError
                answer: Sequence[Action] | NoAnswer = pipe.recv()
            except (OSError, EOFError) as error:
                if is_exiting():
                    raise SystemExit from None  # shutting down: the turn stays due for the next start
                self.stop()
                raise NoAnswer(type(error).__name__) from None
        if isinstance(answer, NoAnswer):
            raise answer
        return answer

    def _pipe(self) -> Any:
        if self._running and not self._running.process.is_alive():
            self.stop()
        if self._running is None:
            self._running = ChildProcess(_think, "rami-bots")
        return self._running.pipe

    def stop(self) -> None:
        child, self._running = self._running, None
        if child:
            child.stop()


def _think(pipe: Connection) -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    rng = Random()  # seeded by the operating system, so independent of the shuffle
    while True:
        bot, view, totals = pipe.recv()
        try:
            answer = bot(view, totals, rng)
        except Exception as error:
            answer = NoAnswer("".join([type(error).__name__, "\n", *traceback.format_tb(error.__traceback__)]))
        pipe.send(answer)
