"""What settles an ambiguous file, and what is said about one."""

from dataclasses import dataclass, field
from typing import Any, Literal

from django_stubs_ext import StrOrPromise

from rami.web.body_limits import MOST_FILE_BYTES

MOST_BYTES = MOST_FILE_BYTES
MOST_ROWS = 100_000
MOST_COLUMNS = 100
# Of one kind: a fault on every row is as clear from the first few.
MOST_WARNINGS = 5


@dataclass(frozen=True)
class Options:
    date_order: Literal["day_first", "month_first", ""] = ""
    scores: Literal["rounds", "running", ""] = ""
    last_row: Literal["round", "totals", ""] = ""
    ignore_totals: bool = False
    players: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    encoding: str = ""
    sheet: str = ""


def split_names(text: str) -> tuple[str, ...]:
    return tuple(filter(None, (name.strip() for name in text.split(","))))


@dataclass
class Report:
    ignored_columns: list[str] = field(default_factory=list)
    warnings: list[dict[str, Any]] = field(default_factory=list)

    def warn(self, code: str, message: StrOrPromise, **facts: Any) -> None:
        if sum(warning["code"] == code for warning in self.warnings) < MOST_WARNINGS:
            self.warnings.append({"code": code, "detail": str(message) % facts, "meta": facts})
