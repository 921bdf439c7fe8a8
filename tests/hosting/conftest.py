import pytest

from tests.hosting.live import use_own_database


@pytest.fixture
def live(transactional_db, settings, tmp_path):
    """The path of the test's own SQLite database; None on PostgreSQL."""
    with use_own_database(settings, tmp_path) as path:
        yield path
