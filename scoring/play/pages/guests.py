"""Finding or creating the account of someone who opens or joins a game."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpRequest

from accounts import admission
from accounts.authentication import account_or_none
from accounts.models import User
from accounts.services import users
from accounts.sessions import sign_in
from rami.database import transactions
from scoring.services import players


@contextmanager
def player(request: HttpRequest, name: str = "") -> Iterator[User]:
    """Yield the caller, or a new guest. One transaction, so that a refused seat leaves no guest behind."""
    known = account_or_none(request)
    if known is None:
        admission.admit_guest(request)
    with transactions.write(alone=bool(known and name)):
        user = known or users.create_guest(name)
        if known and name:
            _name(known, name)
        yield user
    if known is None:
        sign_in(request, user)


def _name(user: User, name: str) -> None:
    users.change(user, {"name": name})
    # An earlier game against bots may have created their player under the name "Guest".
    own = user.default_club.players.filter(user=user).first()
    if own and own.name != name:
        players.rename(own, players.unused_name(own.club, name))
