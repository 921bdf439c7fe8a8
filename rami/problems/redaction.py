"""Describing an error for the log without quoting a token, a link's secret or a hidden card."""

import re

from django.db import InterfaceError, OperationalError

from rami.datadir import SetupError

# Secrets are runs of 24 or more letters and digits. UUIDs have hyphens, so they are left readable.
_SECRET = re.compile(r"\b[a-z0-9]{24,}\b", re.IGNORECASE)
# These errors' messages are about the machine, so safe to log. Any other's may quote the data that caused it.
_QUOTABLE = (OSError, ImportError, SetupError, OperationalError, InterfaceError)


def redact(text: str) -> str:
    return _SECRET.sub("…", text)


def describe(error: BaseException) -> str:
    first_line = redact(str(error).partition("\n")[0])
    return f"{type(error).__name__}: {first_line}" if isinstance(error, _QUOTABLE) else type(error).__name__
