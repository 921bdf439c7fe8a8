"""The options that settle an ambiguous file, the limits on one, and the report of what was doubtful in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, Self

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

MOST_ROWS = 100_000
MOST_COLUMNS = 100
# With the same code: a fault that is on every row is just as clear from the first few.
MOST_WARNINGS = 5


@dataclass(frozen=True)
class Option:
    """Its default tells its kind: False for a switch, () for names separated by commas, "" for text or a choice."""

    default: bool | tuple[()] | str
    # On the page.
    label: StrOrPromise
    # In the API's schema and the command's help.
    help: str
    choices: Mapping[str, StrOrPromise] = field(default_factory=dict)
    max_length: int = 2_000

    @property
    def is_switch(self) -> bool:
        return self.default is False


def _option(default: Any, label: StrOrPromise, help: str, **more: Any) -> Any:
    return field(default=default, metadata={"option": Option(default, label, help, **more)})


@dataclass(frozen=True)
class Options:
    """The API's fields, the page's form and the flags of `rami import` are all made from these."""

    scores: Literal["rounds", "running", "final", ""] = _option(
        "",
        _("The figures are"),
        "Round scores, running totals, or on each row one match's final totals.",
        choices={
            "rounds": _("Each round's score"),
            "running": _("Running totals"),
            "final": _("Final totals, a match on each row"),
        },
    )
    last_row: Literal["round", "totals", ""] = _option(
        "", _("The last row is"), "What the last row is.", choices={"round": _("A round"), "totals": _("The totals")}
    )
    date_order: Literal["day_first", "month_first", ""] = _option(
        "",
        _("Dates are written"),
        "How to read a date like 03/04/2026.",
        choices={"day_first": _("Day first"), "month_first": _("Month first")},
    )
    ignore_totals: bool = _option(
        False, _("Trust the rounds over the totals"), "Drop totals rows without checking them."
    )
    players: tuple[str, ...] = _option(
        (), _("The players, with commas between"), "The players' columns, or names for a sheet without; by commas."
    )
    ignore: tuple[str, ...] = _option(
        (), _("Columns to leave out, by name or letter"), "Columns' names or letters, by commas."
    )
    sheet: str = _option("", _("Sheet of the workbook"), "In a workbook.", max_length=100)
    encoding: str = _option("", _("Text encoding"), "Of a text file, such as cp850.", max_length=40)

    @classmethod
    def from_input(cls, given: Mapping[str, Any]) -> Self:
        """From a request's, form's or command's values. Blank ones, and those that are no option, are left out."""
        chosen = {name: given[name] for name in OPTIONS if given.get(name)}
        chosen.update({name: _split(value) for name, value in chosen.items() if OPTIONS[name].default == ()})
        return cls(**chosen)


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Options)}


def _split(names: str) -> tuple[str, ...]:
    return tuple(filter(None, (name.strip() for name in names.split(","))))


@dataclass
class Report:
    ignored_columns: list[str] = field(default_factory=list)
    warnings: list[dict[str, Any]] = field(default_factory=list)

    def warn(self, code: str, message: StrOrPromise, **facts: Any) -> None:
        if sum(warning["code"] == code for warning in self.warnings) < MOST_WARNINGS:
            self.warnings.append({"code": code, "detail": str(message) % facts, "meta": facts})
