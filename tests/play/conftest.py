import pytest

from tests.play.helpers import guest, start


@pytest.fixture
def rival(db):
    """Someone from another club."""
    return guest("Rival")


@pytest.fixture
def game(owner, rival):
    return start(owner, rival)
