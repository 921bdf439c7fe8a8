"""Slow requests cannot take the threads of quick ones. The gateway is called directly, with no socket."""

import asyncio
import json
import threading
from uuid import UUID

import pytest
from django.urls import reverse

from rami.server import gateway as gateway_module
from rami.server.gateway import Gateway
from rami.server.lanes import Lanes
from rami.uploads.budget import CLIENT_LEFT
from tests.server import PATIENCE

IMPORTS, ID = "/api/v1/imports/", UUID(int=1)


class Site:
    """A gateway, before an application in which every request but `/quick` hangs until it is released."""

    def __init__(self):
        self.gateway, self.released, self.hanging = Gateway(self.application), threading.Event(), []

    def application(self, environ, start_response):
        if environ["PATH_INFO"] != "/quick":
            self.hanging.append(environ["asgi.scope"])
            self.released.wait(PATIENCE)
        start_response("200 OK", [])
        return [b"{}"]

    async def ask(self, method, path, caller, body=b"", hangs_up=None):
        scope = {"type": "http", "method": method, "path": path, "query_string": b"", "http_version": "1.1"}
        scope |= {"scheme": "http", "headers": [(b"authorization", b"%d" % caller)]}
        coming, sent = [{"type": "http.request", "body": body}], []

        async def receive():
            if coming:
                return coming.pop()
            await (hangs_up or asyncio.Event()).wait()
            return {"type": "http.disconnect"}

        async def send(message):
            sent.append(message)

        await self.gateway(scope, receive, send)
        return (sent[0]["status"], json.loads(sent[1]["body"])) if sent else None

    def start(self, *args, **kwargs):
        return asyncio.ensure_future(self.ask(*args, **kwargs))

    async def until_hanging(self, count):
        while len(self.hanging) < count:
            await asyncio.sleep(0.001)


def play(scene):
    async def main():
        site = Site()
        try:
            await asyncio.wait_for(scene(site), PATIENCE)
        finally:
            site.released.set()

    asyncio.run(main())


@pytest.mark.parametrize(
    ("method", "path", "callers", "threads"),
    [
        ("POST", IMPORTS, 1, 2),
        ("POST", IMPORTS, 20, 3),
        ("POST", "/api/v1/photos/", 1, 2),
        ("POST", "/api/v1/photos/", 20, 3),
        ("GET", f"/api/v1/clubs/{ID}/export.csv", 20, 2),
        ("GET", "/api/v1/matches/", 1, 2),
        ("GET", f"/api/v1/clubs/{ID}/stats/", 20, 3),
    ],
)
def test_twenty_slow_requests_leave_threads_for_others(method, path, callers, threads):
    async def scene(site):
        site.gateway.lanes.uploads.longest_wait = None
        slow = [site.start(method, path, number % callers) for number in range(20)]
        await site.until_hanging(threads)
        assert await site.ask("GET", "/quick", 99) == (200, {})
        assert len(site.hanging) == threads
        site.released.set()
        assert await asyncio.gather(*slow) == [(200, {})] * 20

    play(scene)


def test_an_upload_that_finds_no_thread_in_time_is_told_so():
    async def scene(site):
        running = [site.start("POST", IMPORTS, caller) for caller in range(3)]
        await site.until_hanging(len(running))
        site.gateway.lanes.uploads.longest_wait = 0.01
        status, body = await site.ask("POST", IMPORTS, 99)
        assert (status, body["errors"][0]["code"]) == (503, "busy")

    play(scene)


def test_the_view_learns_that_its_client_left_and_a_queued_upload_never_begins():
    async def scene(site):
        hangs_up = asyncio.Event()
        site.gateway.lanes.uploads.longest_wait = None
        uploads = [site.start("POST", IMPORTS, 1, hangs_up=hangs_up) for _upload in range(3)]
        await site.until_hanging(2)
        assert not site.hanging[0][CLIENT_LEFT].is_set()
        hangs_up.set()
        assert await asyncio.to_thread(site.hanging[0][CLIENT_LEFT].wait, PATIENCE)
        site.released.set()
        assert (await asyncio.gather(*uploads))[2] is None

    play(scene)


def test_bodies_in_memory_are_limited_in_all(monkeypatch):
    large = b" " * 2**20
    monkeypatch.setattr(gateway_module, "MOST_HELD", len(large))

    async def scene(site):
        first = site.start("POST", IMPORTS, 1, large)
        await site.until_hanging(1)
        assert (await site.ask("POST", IMPORTS, 2, large))[0] == 503
        assert (await site.ask("POST", "/quick", 2, b"small"))[0] == 200
        site.released.set()
        await first
        assert (await site.ask("POST", IMPORTS, 2, large))[0] == 200

    play(scene)


def test_the_slow_lanes_know_the_real_routes():
    lanes = Lanes()
    for lane, method, path in [
        (lanes.uploads, "POST", reverse("import")),
        (lanes.ordinary, "GET", reverse("import")),
        (lanes.bulk, "GET", reverse("club_export", args=[ID, "json"])),
        (lanes.bulk, "POST", reverse("merge_club", args=[ID])),
        (lanes.bulk, "POST", reverse("delete_account")),
        (lanes.bulk, "DELETE", f"/api/v1/clubs/{ID}/"),
        (lanes.bulk, "DELETE", "/api/v1/me/"),
        (lanes.reports, "GET", reverse("standings", args=[ID])),
        (lanes.reports, "GET", reverse("player", args=[ID])),
        (lanes.reports, "GET", reverse("match_export", args=[ID, "csv"])),
        (lanes.reports, "POST", reverse("match_rules", args=[ID])),
        (lanes.ordinary, "PATCH", f"/api/v1/matches/{ID}/"),
        (lanes.ordinary, "GET", "/api/v1/me/"),
    ]:
        assert lanes.of({"method": method, "path": path}) is lane, (method, path)
    assert lanes.of({"method": "PATCH", "path": f"/api/v1/matches/{ID}/"}, b'{"rules": {}}') is lanes.reports
