"""The controls of an import's preview. Each sets one option, in the page's words."""

from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from scoring.imports.options import Options
from scoring.imports.parsed import ParsedFile
from scoring.imports.reading import Kind, Layout, Reading, Role, Scores
from scoring.imports.table import Column

_ENCODINGS = {"utf-8": "UTF-8", "cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "DOS (CP850)"}
_ENCODINGS |= {"cp1250": "Windows-1250", "cp1251": "Windows-1251"}


@dataclass
class Control:
    label: str
    option: str
    value: Any
    choices: list[tuple[Any, Any]] = field(default_factory=list)
    key: str | int = ""  # in an option that is a map
    type: str = "select"


def for_sheet(file: ParsedFile, options: Options) -> dict[str, Control]:
    """Those for the whole sheet, by option."""
    reading, report = file.reading or Reading(), file.report
    undecided = [("", _("Work it out"))]
    order = [("day_first", _("Day first")), ("month_first", _("Month first"))]
    last_row = [("round", _("A round")), ("totals", _("The totals"))]
    sheets = [(name, name) for name in report.sheets]
    controls = [
        Control(_("The sheet has"), "layout", reading.layout, Layout.choices),
        Control(_("The figures are"), "scores", reading.scores, Scores.choices),
        Control(_("Dates are written"), "date_order", reading.date_order, order),
        Control(_("The last row is"), "last_row", options.last_row, undecided + last_row),
        Control(_("Trust the rounds over the totals"), "ignore_totals", options.ignore_totals, type="checkbox"),
        Control(_("Sheet of the workbook"), "sheet", report.sheet, sheets if report.sheet else undecided + sheets)
        if sheets
        else Control(_("Text encoding"), "encoding", options.encoding, undecided + list(_ENCODINGS.items())),
    ]
    if any(not match.played_at for match in file.matches):
        controls.append(Control(_("Date of the matches that have none"), "date", options.date, type="date"))
    return {control.option: control for control in controls}


def for_column(column: Column, reading: Reading) -> Control:
    unused = (Role.PLAYER,) if reading.names_in_rows else (Role.SCORE, Role.TOTAL)
    label = _("Column %(column)s") % {"column": column.title or column.letter}
    choices = [(role, name) for role, name in Role.choices if role not in unused]
    return Control(label, "columns", reading.columns.get(column.key), choices, column.key)


def for_name(column: Column, options: Options) -> Control:
    label = _("Who is in column %(column)s?") % {"column": column.letter}
    return Control(label, "titles", options.titles.get(column.letter, ""), key=column.letter, type="text")


def can_move_start(number: int, reading: Reading) -> bool:
    """Not on the first match's first row, nor where every row is a result."""
    each_a_match = reading.scores == Scores.FINAL and not reading.names_in_rows
    return number > next(iter(reading.starts), 0) and not each_a_match


def for_row(number: int, reading: Reading) -> Control:
    """It shows the row's number, and offers what else the row could be."""
    if not reading.holds_scores(number):
        kinds = [Kind.SCORES]
    else:
        kinds = [Kind.JOIN if number in reading.starts else Kind.SPLIT] if can_move_start(number, reading) else []
    kinds += [kind for kind in (Kind.TOTALS, Kind.TITLES, Kind.HEADING, Kind.SKIP) if kind != reading.rows.get(number)]
    choices = [("", number), *((kind.value, kind.label) for kind in kinds)]
    return Control(_("Row %(row)s") % {"row": number}, "rows", "", choices, number)


def for_doubt(facts: dict[str, Any], file: ParsedFile, options: Options, *, refused: bool) -> list[Control]:
    """What settles a refusal or a warning. After a refusal nothing is preselected, since any answer settles it."""
    option, table, reading = facts.get("option"), file.table, file.reading
    found = [each for name, each in for_sheet(file, options).items() if name == option]
    rows = []
    if table and reading and not found:
        where = facts.get("column"), facts.get("name", "")
        found = [for_column(each, reading) for each in table.columns if (each.letter, each.title) == where][:1]
        if "row" in facts and (option == "rows" or (refused and "column" in facts)):
            rows = [for_row(facts["row"], reading)]
            rows[0].choices[0] = "", _("Change to…")
    for control in found if refused else ():
        control.value, control.choices = "", [("", _("Choose…")), *(each for each in control.choices if each[0])]
    return rows + found
