import pytest

from accounts.services import users
from tests.accounts.helpers import ANNE
from tests.client import Client


@pytest.fixture
def anne(db):
    """A registered account."""
    return Client(users.register(**ANNE))


@pytest.fixture
def club(owner):
    """The path of the owner's club."""
    return f"clubs/{owner.user.default_club_id}/"
