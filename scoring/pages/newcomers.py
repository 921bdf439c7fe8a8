"""A visitor with no account becomes a guest with their first match or game."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpRequest

from accounts import admission
from accounts.authentication import account_or_none
from accounts.models import User
from accounts.services import users
from accounts.sessions import sign_in
from rami.database import transactions


@contextmanager
def caller_or_guest(request: HttpRequest, name: str = "", *, alone: bool = False) -> Iterator[User]:
    """Yield the caller, or a new guest with this name. One transaction, so that a refusal leaves no guest behind."""
    known = account_or_none(request)
    if known is None:
        admission.admit_guest(request)
    with transactions.write(alone=alone):
        user = known or users.create_guest(name)
        yield user
    if known is None:
        sign_in(request, user)
