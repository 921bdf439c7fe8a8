"""A Python process that works for this one, so that its work neither holds our GIL nor fills our memory."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any


class ChildProcess:
    """Starts `serve(pipe)` in a new process. It ends when the pipe closes, which happens however the server ends."""

    def __init__(self, serve: Callable[[Connection], None], name: str) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe: Any
        self.pipe, theirs = context.Pipe()
        with theirs:
            self.process = context.Process(target=_run, args=[serve, theirs], name=name, daemon=True)
            self.process.start()

    def stop(self) -> None:
        self.pipe.close()
        self.process.kill()
        self.process.join()


def _run(serve: Callable[[Connection], None], pipe: Connection) -> None:
    # Ctrl-C reaches every process of the terminal. Only the server should act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        serve(pipe)
