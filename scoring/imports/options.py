"""The options that correct a reading. The API's fields, the page's controls and the command's flags all set these."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers
from rest_framework.fields import empty

from rami.api.parsers import read_json
from rami.api.serializers import ChoiceField, MomentField, NameField, Strict
from scoring.imports.reading import Kind, Layout, Role, Scores


class MapField(serializers.DictField):
    """An object, which a multipart field holds as JSON text."""

    def __init__(self, child: Any, help_text: str, *, numbered: bool = False) -> None:
        super().__init__(child=child, help_text=help_text, required=False)
        self.numbered = numbered

    def get_value(self, dictionary: Any) -> Any:
        return dictionary.get(self.field_name) or empty

    def to_internal_value(self, data: Any) -> Any:
        read = super().to_internal_value(read_json(data) if isinstance(data, str) else data)
        if self.numbered and not all(key.isdecimal() and len(key) < 10 for key in read):
            raise serializers.ValidationError(_("Each key must be the number of a row or of a file."))
        return {int(key): value for key, value in read.items()} if self.numbered else read


def _choice(choices: list[str], help_text: str) -> Any:
    return ChoiceField(choices, required=False, help_text=help_text)


def _text(max_length: int, help_text: str) -> Any:
    return serializers.CharField(required=False, max_length=max_length, help_text=help_text)


class SheetOptions(Strict):
    layout = _choice(Layout.values, "Where the sheet has its players and rounds.")
    scores = _choice(Scores.values, "Round scores, running totals, or the final totals of whole matches.")
    columns = MapField(ChoiceField(Role.values), "Columns' roles, by title or letter.")
    titles = MapField(NameField(), "Names for the players' columns that have no title, by letter.")
    rows = MapField(ChoiceField(Kind.values), "What rows are, by number. Splits and joins matches.", numbered=True)
    date = MomentField(required=False, help_text="For the matches that have no date.")
    dates = MapField(MomentField(), "Matches' dates, by first row.", numbered=True)
    last_row = _choice(["round", "totals"], "What the last row is.")
    date_order = _choice(["day_first", "month_first"], "How to read a date like 03/04/2026.")
    ignore_totals = serializers.BooleanField(default=False, help_text="Drop totals without checking them.")
    players = _text(2_000, "The players' columns, or names for a sheet without; by commas.")
    ignore = _text(2_000, "Columns' names or letters, by commas.")
    sheet = _text(100, "In a workbook.")
    encoding = _text(40, "Of a text file, such as cp850.")


class ImportOptions(SheetOptions):
    names = MapField(NameField(), "Who each name in the files is: a player's name or id, or a new name.")
    changed = _choice(["keep", "update", "add"], "For a match that differs from the club's copy. `keep` by default.")
    per_file = MapField(SheetOptions(), "Options for one file alone, by its number, from 1.", numbered=True)


@dataclass(frozen=True)
class Options:
    layout: str = ""
    scores: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)
    titles: Mapping[str, str] = field(default_factory=dict)
    rows: Mapping[int, str] = field(default_factory=dict)
    dates: Mapping[int, datetime.date] = field(default_factory=dict)
    date: datetime.date | None = None
    last_row: str = ""
    date_order: str = ""
    ignore_totals: bool = False
    players: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    sheet: str = ""
    encoding: str = ""
    names: Mapping[str, str] = field(default_factory=dict)
    changed: str = "keep"
    from_row: int = 0  # where the preview's excerpt of a long sheet starts
    per_file: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)

    @classmethod
    def from_input(cls, given: Mapping[str, Any]) -> Self:
        """From what `ImportOptions` has read. Blank values, and those that are no option, are left out."""
        chosen = {name: value for name, value in given.items() if value and name in cls.__dataclass_fields__}
        for name in ("players", "ignore"):
            if isinstance(chosen.get(name), str):
                chosen[name] = tuple(filter(None, map(str.strip, chosen[name].split(","))))
        return cls(**chosen)

    def of_file(self, number: int) -> Self:
        own = self.per_file.get(number, {})
        return self.from_input(vars(self) | {name: value for name, value in own.items() if value})


def with_advice(cause: str, option: str | None) -> str:
    """For programs and the command, which know options by name. The page shows the option's own control instead."""
    if not option:
        return cause
    choices = " / ".join(getattr(ImportOptions().fields[option], "choices", ()))
    advice = _("%(cause)s See the option “%(option)s”.") % {
        "cause": cause,
        "option": f"{option}: {choices}".strip(": "),
    }
    return str(advice)
