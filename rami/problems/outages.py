"""Telling outages of the disk or the database from bugs. After an outage, the caller should simply retry."""

import errno

from django.db import InterfaceError, OperationalError
from django.utils.translation import gettext_lazy as _

from rami.problems import Problem

# A quota or a file size limit reaches SQLite as a failed write, and not as "full".
_SQLITE_FULL = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE")
_POSTGRES_FULL = "53100"
# SQLite also gives an OperationalError for a mistake in a query.
_SQLITE_BUG = "SQLITE_ERROR"


class Unavailable(Problem):
    status_code = 503
    code = "unavailable"
    message = _("The database is not answering. Try again in a moment.")
    wait = 2  # becomes Retry-After


class Stopping(Unavailable):
    message = _("The server stopped before it could answer. Once it is back, check whether your change was saved.")


class Busy(Unavailable):
    code = "busy"
    message = _("The server is reading as many files as it can at once. Try again in a moment.")
    wait = 5


class DiskFull(Unavailable):
    code = "disk_full"
    message = _("The server's disk is full or cannot be written to, so nothing was saved. Tell the host.")
    wait = 30


def outage(error: BaseException | None) -> Unavailable | None:
    if isinstance(error, OSError):
        return DiskFull() if error.errno in (errno.ENOSPC, errno.EDQUOT) else None
    if not isinstance(error, OperationalError | InterfaceError):
        return None
    cause = getattr(error.__cause__, "sqlite_errorname", None) or getattr(error.__cause__, "sqlstate", None)
    if cause in (*_SQLITE_FULL, _POSTGRES_FULL):
        return DiskFull()
    return None if cause == _SQLITE_BUG else Unavailable()
