"""A real `manage.py serve` in a process of its own, for tests that need more than Django's test client."""

import atexit
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from dataclasses import dataclass
from email.message import Message
from functools import cache
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener
from uuid import NAMESPACE_URL, uuid5

from tests.postgres import database_beside

ROOT = Path(__file__).resolve().parent.parent
# Seconds. Only so that a hung server fails its test instead of the whole run.
PATIENCE = 120
# When the suite runs on PostgreSQL, so do its servers, unless they are given ON_SQLITE.
SUITE_DATABASE = os.environ.get("DATABASE_URL", "")
ON_SQLITE = {"DATABASE_URL": ""}

_opener = build_opener(ProxyHandler({}))


def environment(data_dir, env=None):
    """The caller's environment, in English, without its own settings. Each folder has a database of its own."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("RAMI_", "DJANGO_"))}
    given = {**kept, "RAMI_DATA_DIR": str(data_dir), "LANGUAGE": "en", **(env or {})}
    if SUITE_DATABASE and "DATABASE_URL" not in (env or {}):
        name = f"test_rami_{uuid5(NAMESPACE_URL, f'{os.getpid()} {data_dir}').hex}"
        given["DATABASE_URL"] = database_beside(SUITE_DATABASE, name)
    return given


@cache
def _prepared():
    """A data folder that has had its first start."""
    folder = Path(tempfile.mkdtemp(prefix="rami-prepared-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    Server(folder / "data", env={**ON_SQLITE, "RAMI_DAILY_BACKUPS": "0"}).start().stop()
    return folder / "data"


def _skip_first_start(data_dir, on_sqlite):
    """Migrating and compressing take seconds. A folder that does not exist yet is left to start from nothing."""
    if data_dir.is_dir() and not (data_dir / "static/.collected").exists():
        shutil.copytree(_prepared() / "static", data_dir / "static", dirs_exist_ok=True)
        if on_sqlite and not (data_dir / "rami.sqlite3").exists():
            for file in _prepared().glob("rami.sqlite3*"):
                shutil.copy(file, data_dir)


def command(*args):
    return [sys.executable, str(ROOT / "manage.py"), *map(str, args)]


def manage(data_dir, *args, env=None, stdin=""):
    """Run a command to its end."""
    return subprocess.run(
        command(*args), env=environment(data_dir, env), input=stdin, capture_output=True, text=True, timeout=PATIENCE
    )


@dataclass
class Reply:
    status: int
    headers: Message
    body: bytes

    def json(self):
        return json.loads(self.body)


class Server:
    """`with Server(folder) as server:` serves on a free port of the loopback address."""

    def __init__(self, data_dir, *args, env=None):
        self.data_dir = Path(data_dir)
        self.args = args
        self.env = env
        self.port = 0
        self.url = ""
        self.banner = ""  # what it printed on starting
        self.errors = ""  # its standard error, once stopped
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()

    def start(self):
        """Return once it answers. A later start takes the same port, so that open pages can reconnect."""
        _skip_first_start(self.data_dir, not environment(self.data_dir, self.env).get("DATABASE_URL"))
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115 (closed by stop)
        self.process = subprocess.Popen(
            command("serve", "--port", self.port, *self.args),
            env=environment(self.data_dir, self.env),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        try:
            self.banner = self._read_banner()
            found = re.search(r"http://\S+:(\d+)/", self.banner)
            if not found:
                raise RuntimeError("It printed no address.")
            self.url, self.port = found[0], int(found[1])
            self.request("GET", "/healthz")
        except BaseException as error:
            self.stop()
            error.add_note(self.banner + self.errors)
            raise
        return self

    def _read_banner(self):
        watchdog = threading.Timer(PATIENCE, self.process.kill)
        watchdog.start()
        banner = ""
        try:
            while "Ctrl" not in banner and (line := self.process.stdout.readline()):
                banner += line
        finally:
            watchdog.cancel()
        return banner

    def stop(self, sign=signal.SIGINT):
        """Press Ctrl-C, or send another signal, and return the exit status."""
        process, self.process = self.process, None
        if process is None:
            return None
        with process, self._log:
            process.send_signal(sign)
            try:
                process.wait(PATIENCE)
            finally:
                process.kill()
            self._log.seek(0)
            self.errors = self._log.read()
        return process.returncode

    def restart(self):
        self.stop()
        return self.start()

    def request(self, method, path, body=None, *, token=None, headers=None):
        """A path without a leading slash is under /api/v1/.

        A dict or list is sent as JSON, bytes as they are, and an iterator of bytes in chunks.
        """
        sent = {"Content-Type": "application/json"} if body is not None else {}
        if token:
            sent["Authorization"] = f"Bearer {token}"
        data = json.dumps(body).encode() if isinstance(body, dict | list) else body
        request = Request(urljoin(f"{self.url}api/v1/", path), data, {**sent, **(headers or {})}, method=method)
        try:
            response = _opener.open(request, timeout=PATIENCE)
        except HTTPError as refusal:
            response = refusal
        with response:
            return Reply(response.status, response.headers, response.read())

    def api(self, method, path, body=None, *, token=None):
        """The JSON of a call that must succeed."""
        reply = self.request(method, path, body, token=token)
        assert reply.status < 300, (reply.status, reply.body)
        return reply.json() if reply.body else None

    def guest(self, name=""):
        """A new guest's token."""
        return self.api("POST", "auth/guest/", {"name": name})["token"]
