import pytest

pytest.register_assert_rewrite("tests.play.helpers")

from tests.play.helpers import guest, start  # noqa: E402


@pytest.fixture
def rival(db):
    """Someone from another club."""
    return guest("Rival")


@pytest.fixture
def game(owner, rival):
    return start(owner, rival)
