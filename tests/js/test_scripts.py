"""Runs the scripts' own tests with `node --test`, against a real server."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.server import PATIENCE, Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("The scripts' tests need Node.js 18 or later.")
    with Server(tmp_path_factory.mktemp("scripts"), env={"RAMI_RATE_LIMITS": "off"}) as running:
        yield running


def test_scripts(server):
    files = sorted(Path(__file__).parent.glob("*.test.js"))
    env = os.environ | {"RAMI_URL": server.url, "RAMI_TOKEN": server.guest()}
    run = subprocess.run(["node", "--test", *files], env=env, capture_output=True, text=True, timeout=PATIENCE)
    assert files
    assert run.returncode == 0, run.stdout + run.stderr
