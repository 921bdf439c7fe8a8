"""A separate process for the bots, so that they do not hold the server's GIL. It sees only a seat's view of a round."""

import os
import threading
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.util import is_exiting
from random import Random
from typing import Any, TypeVar

from rami.bots import Bot
from rami.child_process import ChildProcess
from rami.engine import Action, View

# Seconds to wait for a bot's answer, including the time to start the process.
TIMEOUT = 10.0
# A lower priority, so that on a busy machine people's requests come first.
NICENESS = 5

T = TypeVar("T")


class NoAnswer(Exception):
    """The bot crashed, timed out or returned nothing. The message names no card, so it is safe to log."""


class BotProcess:
    def __init__(self, name: str = "rami-bots", niceness: int = NICENESS) -> None:
        self._name, self._niceness = name, niceness
        self._lock = threading.Lock()
        self._running: ChildProcess | None = None

    def ask(self, bot: Bot, view: View, totals: Sequence[int]) -> Sequence[Action]:
        return self.run(partial(_plan, bot, view, totals), TIMEOUT)

    def run(self, work: Callable[[], T], timeout: float) -> T:
        with self._lock:
            try:
                pipe = self._pipe()
                pipe.send(work)
                if not pipe.poll(timeout):
                    raise TimeoutError
                answer: T | NoAnswer = pipe.recv()
            except (OSError, EOFError) as error:
                if is_exiting():
                    raise SystemExit from None  # shutting down: the work stays due for the next start
                self.stop()
                raise NoAnswer(type(error).__name__) from None
        if isinstance(answer, NoAnswer):
            raise answer
        return answer

    def _pipe(self) -> Any:
        if self._running and not self._running.process.is_alive():
            self.stop()
        if self._running is None:
            self._running = ChildProcess(partial(_think, self._niceness), self._name)
        return self._running.pipe

    def stop(self) -> None:
        child, self._running = self._running, None
        if child:
            child.stop()


def _plan(bot: Bot, view: View, totals: Sequence[int]) -> Sequence[Action]:
    return bot(view, totals, Random())  # seeded by the operating system, so independent of the shuffle


def _think(niceness: int, pipe: Connection) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    while True:
        work = pipe.recv()
        try:
            answer = work()
        except Exception as error:
            answer = NoAnswer("".join([type(error).__name__, "\n", *traceback.format_tb(error.__traceback__)]))
        pipe.send(answer)
