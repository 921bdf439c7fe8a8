"""Log lines that hold no token, link secret or hidden card."""

import logging
import re
import traceback
from types import TracebackType

from django.db import InterfaceError, OperationalError

from rami.datadir import SetupError

# Secrets are 24 letters and digits or more. Ids have hyphens, and stay.
_SECRET = re.compile(r"\b[a-z0-9]{24,}\b", re.IGNORECASE)
# Their text is about the machine. Any other error's can quote the data that caused it.
_QUOTABLE = (OSError, ImportError, SetupError, OperationalError, InterfaceError)


def describe(error: BaseException) -> str:
    first_line = _SECRET.sub("…", str(error).partition("\n")[0])
    return f"{type(error).__name__}: {first_line}" if isinstance(error, _QUOTABLE) else type(error).__name__


class Discreet(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler's wording
        return super().format(record)

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        return _SECRET.sub("…", super().formatMessage(record))

    def formatException(  # noqa: N802
        self, ei: tuple[type[BaseException] | None, BaseException | None, TracebackType | None]
    ) -> str:
        _kind, error, frames = ei
        if error is None:
            return ""
        # An outage fails every request, each in a different place that has nothing to do with it.
        where = [] if isinstance(error, OperationalError | InterfaceError) else traceback.format_tb(frames)
        return "".join([*where, describe(error)])
