import pytest

from tests.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all these tests, on a folder that did not exist. Each test makes its own guest."""
    with Server(tmp_path_factory.mktemp("serving") / "new" / "data") as running:
        yield running
