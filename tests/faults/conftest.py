import sys
from contextlib import ExitStack

import pytest

from tests.faults.sizes import LONG

pytest.register_assert_rewrite("tests.faults.games", "tests.faults.watching", "tests.faults.writers")

# They read /proc, or set another process's limits.
collect_ignore = [] if sys.platform == "linux" else ["test_kills.py", "test_outages.py", "test_slow_clients.py"]


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


@pytest.fixture
def report(request, capsys):
    """Shows a long run's figures."""

    def show(figures):
        if LONG:
            with capsys.disabled():
                print(f"\n{request.node.name}: {figures}")

    return show
