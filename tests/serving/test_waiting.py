import json
import select
import sys
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path

import psycopg
import pytest

from rami.live.views import LONGEST_WAIT
from rami.server.lanes import THREADS
from rami.server.process import allow_many_clients
from tests.server import PATIENCE, SUITE_DATABASE, Server, environment

# The bots' turns, housekeeping, and either daily backups or PostgreSQL's notifications.
BACKGROUND_CONNECTIONS = 3
ROUND = {"entries": [{"player": "Anne", "score": 40}, {"player": "Bruno", "score": -5}]}


class Table:
    """A match, its score-keeper and a watch link."""

    def __init__(self, server, stack):
        self.server, self.stack, self.token = server, stack, server.guest()
        self.began = time.monotonic()
        self.match = server.api("POST", "matches/", {"players": ["Anne", "Bruno"]}, token=self.token)
        self.link = self.call("POST", "links/", {"kind": "watch"})

    def call(self, method, tail="", body=None):
        return self.server.api(method, f"matches/{self.match['id']}/{tail}", body, token=self.token)

    def watch(self, wait=30, behind=0):
        client = self.stack.enter_context(closing(HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)))
        path = f"/api/v1/matches/{self.match['id']}/?after={self.match['version'] - behind}&wait={wait}"
        client.request("GET", path, headers={"Authorization": f"Link {self.link['secret']}"})
        return client

    def news(self, client):
        """The longest wait ends with the same reply, so only the time shows that this one was cut short."""
        match = answer(client)
        assert time.monotonic() - self.began < LONGEST_WAIT
        return match

    def catch_up(self):
        """Requests are taken in order, so once later ones are answered the earlier ones have been looked at."""
        for _request in range(THREADS):
            self.call("GET")

    def assert_held(self, *clients):
        self.catch_up()
        sockets = select.poll()
        for client in clients:
            sockets.register(client.sock, select.POLLIN)
        assert sockets.poll(0) == []


def answer(client, status=200):
    response = client.getresponse()
    assert response.status == status
    assert response.getheader("Rami-Hold") is None
    return json.load(response)


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


@pytest.fixture
def table(server, stack):
    return Table(server, stack)


def test_a_client_that_is_behind_gets_the_match(table):
    assert table.news(table.watch(behind=1))["version"] == table.match["version"]


def test_when_the_time_is_up_the_reply_is_the_whole_match(table):
    assert table.news(table.watch(wait=0.2)) == {**table.match, "club": None}


def test_a_round_is_delivered(table):
    client = table.watch()
    table.assert_held(client)
    saved = table.call("POST", "rounds/", ROUND)
    assert table.news(client) == {**saved, "club": None}


def test_a_new_name_is_delivered(table):
    client = table.watch()
    table.assert_held(client)
    table.server.api("PATCH", f"players/{table.match['seats'][0]['player']}/", {"name": "Annie"}, token=table.token)
    assert table.news(client)["seats"][0]["name"] == "Annie"


def test_a_wake_up_without_news_answers_only_the_revoked(table):
    revoked, link = table.watch(), table.link
    table.link = table.call("POST", "links/", {"kind": "watch"})
    other = table.watch()
    table.assert_held(revoked, other)
    table.call("DELETE", f"links/{link['id']}/")
    assert answer(revoked, 401)["errors"][0]["code"] == "authentication_failed"
    table.assert_held(other)


def test_stopping_answers_those_who_wait(tmp_path, stack):
    server = stack.enter_context(Server(tmp_path))
    table = Table(server, stack)
    clients = [table.watch() for _client in range(20)]
    table.assert_held(*clients)
    assert server.stop() == 0
    assert server.errors == ""
    assert {answer(client)["version"] for client in clients} == {table.match["version"]}


def usage(server):
    """Its threads, and its connections to the database."""
    process = Path(f"/proc/{server.process.pid}")
    databases = 0
    if SUITE_DATABASE:
        with psycopg.connect(environment(server.data_dir)["DATABASE_URL"]) as own:
            ours = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'rami'"
            databases = own.execute(ours).rowcount
    for file in (process / "fd").iterdir():
        with suppress(FileNotFoundError):
            databases += file.readlink().name == "rami.sqlite3"
    return len(list((process / "task").iterdir())), databases


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_thousand_waiters_take_no_thread_or_connection_each(table):
    allow_many_clients()
    idle_threads, _databases = usage(table.server)
    began = time.monotonic()
    clients = [table.watch() for _client in range(1000)]
    table.catch_up()
    threads, databases = usage(table.server)
    assert threads <= idle_threads + THREADS
    assert 0 < databases <= THREADS + BACKGROUND_CONNECTIONS
    saved = table.call("POST", "rounds/", ROUND)
    for client in clients:
        version = answer(client)["version"]
        if version == table.match["version"]:
            # On a busy machine its 30 seconds can run out first. It may not be answered any sooner.
            assert time.monotonic() - began >= LONGEST_WAIT
            version = answer(table.watch())["version"]
        assert version == saved["version"]
