"""Clients that wait for news."""

import json
import select
from contextlib import ExitStack, closing
from http.client import HTTPConnection

from rami.live.views import LONGEST_WAIT
from rami.server.lanes import THREADS
from tests.faults.games import open_match
from tests.server import PATIENCE


def watch(stack, server, token, path, wait=LONGEST_WAIT, count=1):
    """Connections that wait for the next version of a match or game."""
    version = server.api("GET", path, token=token)["version"]
    clients = []
    for _client in range(count):
        client = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)))
        query = f"after={version}&wait={wait}"
        client.request("GET", f"/api/v1/{path}?{query}", headers={"Authorization": f"Bearer {token}"})
        clients.append(client)
    # The waiters' requests take turns with these, so by the end of these they have all been looked at.
    for _request in range(max(THREADS, count)):
        server.api("GET", path, token=token)
    return clients


def answered(clients):
    sockets = select.poll()
    for client in clients:
        sockets.register(client.sock, select.POLLIN)
    return len(sockets.poll(0))


def answer(client):
    response = client.getresponse()
    assert response.status == 200
    return json.load(response)


def assert_heard(server, token, path, write):
    """A wait that runs out brings the news too, so this one must end before an earlier and shorter one does."""
    with ExitStack() as stack:
        idle = watch(stack, server, token, open_match(server, token), wait=LONGEST_WAIT - 5)
        [watcher] = watch(stack, server, token, path)
        assert not answered([watcher])
        written = write()
        assert answer(watcher)["version"] == written["version"]
        assert not answered(idle)
