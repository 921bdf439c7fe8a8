"""Clients that hold a connection open hold up neither the others nor Ctrl-C."""

import json
import os
import signal
import time
from contextlib import closing
from http.client import HTTPConnection
from statistics import median

import pytest

from tests.faults.games import ROUND, open_match
from tests.faults.processes import port_is_free, serving_workers, workers_of
from tests.faults.sizes import LONG, SQLITE, WORKERS, eventually, size
from tests.faults.watching import answer, answered, watch
from tests.server import PATIENCE, Server

BODY = json.dumps(ROUND).encode()


def stall(stack, server, token, path):
    """Sends the first byte of a body."""
    client = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)))
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json", "Content-Length": len(BODY)}
    client.request("POST", f"/api/v1/{path}", BODY[:1], headers)
    return client


def start(stack, folder, env, args):
    server = stack.enter_context(Server(folder, *args, env=env))
    if args:
        eventually(lambda: len(serving_workers(server)) == 2, "both workers serve")
    return server


def seconds_to_save(server, token):
    match, times = open_match(server, token), []
    for _round in range(size(5, 40)):
        began = time.monotonic()
        server.api("POST", f"{match}rounds/", ROUND, token=token)
        times.append(time.monotonic() - began)
    return times


@pytest.mark.parametrize(("env", "args"), [SQLITE, WORKERS])
def test_a_hundred_stalled_uploads_delay_nobody(tmp_path, stack, env, args, report):
    server = start(stack, tmp_path, env, args)
    token = server.guest()
    match = open_match(server, token)
    alone = seconds_to_save(server, token)
    stalled = [stall(stack, server, token, path) for path in (f"{match}rounds/", "imports/") for _client in range(50)]
    beside = seconds_to_save(server, token)
    # So the others did not have to wait for these to be dropped.
    assert not answered(stalled)
    stalled[0].send(BODY[1:])
    assert stalled[0].getresponse().status == 201
    report(f"a round takes {median(alone):.3f} s alone, {median(beside):.3f} s beside them, {max(beside):.3f} at most")
    if LONG:
        assert median(beside) < 2 * median(alone) + 0.02
        assert max(beside) < 1


@pytest.mark.parametrize(("env", "args"), [SQLITE, WORKERS])
def test_ctrl_c_answers_those_who_wait_and_exits(tmp_path, stack, env, args, report):
    server = start(stack, tmp_path, env, args)
    token = server.guest()
    match = open_match(server, token)
    uploads = [stall(stack, server, token, f"{match}rounds/") for _client in range(10)]
    waiters = watch(stack, server, token, match, count=size(30, 200))
    # Each worker has its own queue, which the requests of `watch` may all have missed.
    time.sleep(1 if args else 0)
    assert not answered(waiters + uploads)
    began = time.monotonic()
    # A terminal signals every process of the command.
    for worker in workers_of(server):
        os.kill(worker, signal.SIGINT)
    status = server.stop()
    seconds = time.monotonic() - began
    assert (status, server.errors) == (0, "")
    assert port_is_free(server.port)
    assert {answer(waiter)["version"] for waiter in waiters} == {1}
    assert {upload.getresponse().status for upload in uploads} == {408}
    report(f"{len(waiters)} waiters and {len(uploads)} stalled uploads, {seconds:.2f} s")
    if LONG:
        assert seconds < 2
