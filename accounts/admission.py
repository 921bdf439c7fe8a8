"""Who may make an account. An invitation admits a guest even when guests and sign-ups are both turned off."""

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
    """Whether the caller may register. With guests turned off, a guest was let in on purpose, and so may."""
    return bool(settings.SIGNUPS or (caller and not settings.GUESTS))


def admit_registration(request: HttpRequest, caller: User | None) -> None:
    if not may_register(caller):
        raise problems.SignupsClosed
    rate_limits.ACCOUNTS.spend(request)
