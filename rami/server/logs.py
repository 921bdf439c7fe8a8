"""Log lines that hold no token, link secret or hidden card."""

import logging
import traceback
from types import TracebackType

from django.db import InterfaceError, OperationalError

from rami.problems.redaction import describe, redact


class RedactingFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have cached an unredacted traceback here
        return super().format(record)

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        return redact(super().formatMessage(record))

    def formatException(  # noqa: N802
        self, ei: tuple[type[BaseException] | None, BaseException | None, TracebackType | None]
    ) -> str:
        _kind, error, frames = ei
        if error is None:
            return ""
        # No traceback for a database outage: it fails every request, and where each one failed tells nothing.
        where = [] if isinstance(error, OperationalError | InterfaceError) else traceback.format_tb(frames)
        return "".join([*where, describe(error)])
