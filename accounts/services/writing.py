"""Writing on behalf of an account."""

from collections.abc import Iterator
from contextlib import contextmanager

from accounts.models import User
from accounts.problems import AccountGone
from rami.database import transactions


@contextmanager
def acting_as(user: User, *, alone: bool = False) -> Iterator[None]:
    """A write's transaction. The account is read again in it: since the request began, it may have changed or gone."""
    with transactions.write(alone=alone):
        try:
            user.refresh_from_db(fields=["name", "username", "default_club"])
        except User.DoesNotExist:
            raise AccountGone from None
        yield
