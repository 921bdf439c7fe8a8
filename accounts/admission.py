"""Who may make an account. An invitation lets someone in even where both doors are closed."""

from django.conf import settings
from django.http import HttpRequest

from accounts import problems
from accounts.models import User
from rami.web import rate_limits


def admit_guest(request: HttpRequest, *, invited: bool = False) -> None:
    if not (settings.GUESTS or invited):
        raise problems.GuestsClosed
    rate_limits.ACCOUNTS.spend(request)


def may_register(caller: User | None) -> bool:
    """Where strangers cannot become guests, a guest is no stranger, and may set a password."""
    return bool(settings.SIGNUPS or (caller and not settings.GUESTS))


def admit_registration(request: HttpRequest, caller: User | None) -> None:
    if not may_register(caller):
        raise problems.SignupsClosed
    rate_limits.ACCOUNTS.spend(request)
