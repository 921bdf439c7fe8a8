"""Refusals that the caller can act on. Each kind is a class with a stable code and a message."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from rest_framework.exceptions import APIException


class Problem(APIException):
    """Bad input or a broken rule. The facts fill in the message, and reach programs as `meta`."""

    status_code = 400
    code: str
    message: StrOrPromise

    def __init__(self, attr: str | None = None, **facts: Any) -> None:
        self.attr = attr
        self.facts = facts
        super().__init__(self.word(), self.code)

    def word(self) -> str:
        return str(self.message) % self.facts

    def __reduce__(self) -> tuple[Any, ...]:
        """Lets it be pickled, and so come back from another process, whatever arguments its class takes."""
        return type(self).__new__, (type(self),), vars(self)


class Conflict(Problem):
    """A valid request that conflicts with the current state."""

    status_code = 409


class Forbidden(Problem):
    status_code = 403
    code = "permission_denied"
    message = _("You may see this, but not change it.")


class NotFound(Problem):
    status_code = 404
    code = "not_found"
    message = _("There is nothing here, or nothing that you may see. Check the address.")


class TooLarge(Problem):
    status_code = 413
    code = "too_large"
    message = _("This request is too large: the limit is %(kib)s KiB.")


class TooMany(Problem):
    """A limit that is lifted after a wait."""

    status_code = 429

    def __init__(self, seconds: int, **facts: Any) -> None:
        self.wait = seconds  # becomes Retry-After
        super().__init__(seconds=seconds, **facts)


class BadRequest(Problem):
    code = "bad_request"
    message = _("The server could not make sense of this request. Check the address and try again.")


class ServerError(Problem):
    status_code = 500
    code = "server_error"
    message = _("Something went wrong on the server. Try again; if it lasts, tell the host.")


class IdTaken(Conflict):
    code = "id_taken"
    message = _("The id %(id)s belongs to something else. Send a new random one.")


class StaleVersion(Conflict):
    code = "stale_version"
    message = _("Someone changed this in the meantime: it is now at version %(version)s. Look again, then retry.")
