"""What was doubtful in a file."""

from dataclasses import dataclass, field
from typing import Any

from django_stubs_ext import StrOrPromise

from rami.problems import Problem

# With the same code: a fault that is on every row is just as clear from the first few.
MOST_WARNINGS = 5


@dataclass
class Report:
    warnings: list[dict[str, Any]] = field(default_factory=list)
    # The first doubt too great to import with.
    refusal: Problem | None = None
    # Of a workbook: the sheet that was read, and all of them.
    sheet: str = ""
    sheets: list[str] = field(default_factory=list)

    def warn(self, code: str, message: StrOrPromise, **facts: Any) -> None:
        if sum(warning["code"] == code for warning in self.warnings) < MOST_WARNINGS:
            self.warnings.append({"code": code, "cause": str(message) % facts, "meta": facts})

    def refuse(self, problem: Problem) -> None:
        self.refusal = self.refusal or problem

    def add(self, other: "Report") -> None:
        self.warnings += other.warnings
        self.refusal = self.refusal or other.refusal
