"""The processes behind a server, and the state that they leave."""

import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from tests.server import PATIENCE, Server


def start_hosts(stack, folder, env):
    """Two servers, started at the same moment, with nothing in common but the database in `env`."""
    hosts = [Server(folder / name, env={"RAMI_SECRET_KEY": "0123456789" * 5, **env}) for name in ("one", "two")]
    for host in hosts:
        host.data_dir.mkdir()
        stack.callback(host.stop)
    with ThreadPoolExecutor() as pool:
        return list(pool.map(Server.start, hosts))


def workers_of(server):
    pid, found = server.process.pid, set()
    for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
        with suppress(OSError):
            # Its other child is multiprocessing's resource tracker.
            if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes():
                found.add(int(child))
    return found


def is_serving(pid):
    """uvicorn's loop is the only thing in a worker that opens an epoll."""
    with suppress(OSError):
        return any("eventpoll" in str(file.readlink()) for file in Path(f"/proc/{pid}/fd").iterdir())
    return False


def serving_workers(server):
    return set(filter(is_serving, workers_of(server)))


def port_is_free(port):
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def damage(server):
    """What SQLite finds wrong with its file."""
    with closing(sqlite3.connect(server.data_dir / "rami.sqlite3", timeout=PATIENCE)) as database:
        found = database.execute("PRAGMA integrity_check").fetchall()
        return [row for row in found if row != ("ok",)] + database.execute("PRAGMA foreign_key_check").fetchall()
