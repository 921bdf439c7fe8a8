"""Whose address counts, and how many may wait: the gateway is called directly, with no socket."""

import asyncio
import json
from contextlib import ExitStack

import pytest

from rami.live import long_poll
from rami.live.views import CAN_HOLD
from rami.server.gateway import Gateway
from tests.client import ok, refused
from tests.server import PATIENCE

PROXY, VISITOR, FORGED = "192.0.2.1", "192.0.2.2", "192.0.2.3"
SCOPE = {"type": "http", "method": "GET", "path": "/", "query_string": b"", "http_version": "1.1"}
SCOPE |= {"scheme": "http", "headers": []}


async def receive():
    return {"type": "http.request"}


def echo(environ, start_response):
    start_response("200 OK", [])
    return [json.dumps([environ["REMOTE_ADDR"], environ["wsgi.url_scheme"]]).encode()]


@pytest.mark.parametrize(
    ("trusted", "peer", "seen"),
    [([], PROXY, [PROXY, "http"]), ([PROXY], VISITOR, [VISITOR, "http"]), ([f"{PROXY}/32"], PROXY, [VISITOR, "https"])],
)
def test_proxy_headers_count_only_from_a_trusted_address(settings, trusted, peer, seen):
    settings.TRUSTED_PROXIES = trusted
    headers = [(b"x-forwarded-for", f"{FORGED}, {VISITOR}".encode()), (b"x-forwarded-proto", b"https")]
    sent = []

    async def send(message):
        sent.append(message.get("body", b""))

    asyncio.run(Gateway(echo)({**SCOPE, "client": (peer, 1), "headers": headers}, receive, send))
    assert json.loads(b"".join(sent)) == seen


def test_clients_that_never_read_their_replies_keep_no_thread():
    def long_reply(environ, start_response):
        start_response("200 OK", [])
        return [b"piece"] * 100

    async def all_are_answered():
        gateway, everyone = Gateway(long_reply), asyncio.Barrier(40)

        async def stalled(message):
            await everyone.wait()
            bodies.append(message.get("body", b""))

        await asyncio.gather(*(gateway(SCOPE, receive, stalled) for _client in range(everyone.parties)))

    bodies = []
    asyncio.run(asyncio.wait_for(all_are_answered(), PATIENCE))
    assert b"".join(bodies) == b"piece" * 100 * 40


def test_places_to_wait_run_out_by_address_and_in_all(settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(long_poll, "MOST_PER_ADDRESS", 2)
    monkeypatch.setattr(long_poll, "MOST_IN_ALL", 4)
    holder = long_poll.LongPolls()

    def places(*addresses):
        with ExitStack() as stack:
            return [stack.enter_context(holder.place_for({"client": (each, 1)})) for each in addresses]

    assert places(PROXY, PROXY, PROXY, VISITOR) == [True, True, False, True]
    assert places(PROXY, PROXY, VISITOR, VISITOR, FORGED) == [True, True, True, True, False]
    settings.RATE_LIMITS = False
    assert all(places(*[PROXY] * 5))


def test_without_a_place_only_a_request_that_would_wait_is_refused(owner, match):
    path, full = f"matches/{match['id']}/", {"asgi.scope": {CAN_HOLD: False}}
    refusal = owner.get(f"{path}?after={match['version']}&wait=5", **full)
    assert (refused(refusal, 429, "rate_limited")["meta"]["limit"], refusal["Retry-After"]) == ("waiting", "30")
    ok(owner.patch(path, {"note": "News"}))
    ok(owner.get(f"{path}?after={match['version']}&wait=5", **full))
