"""Several processes on one port. One that dies is replaced, and none outlives the command."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

import django

from rami.server import process

logger = logging.getLogger(__name__)

# Seconds before a dead worker is replaced, so that one that cannot start is not retried in a tight loop.
RESTART_AFTER = 1
LONGEST_SHUTDOWN = 1.5  # seconds that workers get to exit before they are killed


def run(listener: socket.socket, count: int) -> None:
    signal.signal(signal.SIGTERM, lambda *_args: sys.exit())
    # A script's background job starts with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    workers: list[BaseProcess] = []
    try:
        while True:
            while len(workers) < count:
                workers.append(multiprocessing.get_context("spawn").Process(target=_serve, args=[listener]))
                workers[-1].start()
            wait([worker.sentinel for worker in workers])
            time.sleep(RESTART_AFTER)
            for dead in [worker for worker in workers if not worker.is_alive()]:
                logger.error("Worker %s ended with status %s, and is replaced.", dead.pid, dead.exitcode)
                workers.remove(dead)
    except KeyboardInterrupt:
        pass
    finally:
        _stop([worker for worker in workers if worker.is_alive()])


def _stop(workers: list[BaseProcess]) -> None:
    deadline = time.monotonic() + LONGEST_SHUTDOWN
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join(max(0, deadline - time.monotonic()))
        worker.kill()


def _serve(listener: socket.socket) -> None:
    threading.Thread(target=_end_with_parent, name="rami-orphan", daemon=True).start()
    django.setup()
    process.run(listener)


def _end_with_parent() -> None:
    """Exit when the parent process dies. An orphan would keep the port, and the server could not restart."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
