"""The rows that are labelled as totals or hold no scores, and the order of day and month."""

import re
from itertools import pairwise

from django.utils.translation import gettext_lazy as _

from scoring.imports import cell_values, problems
from scoring.imports.grid import Row
from scoring.imports.options import Options
from scoring.imports.reading import Kind, Reading, Role
from scoring.imports.report import Report
from scoring.imports.score_rows import Places, date_cell
from scoring.imports.table import Table

_SKIPPED = _("Row %(row)s (“%(value)s”) is not a round, and was left out.")
_LABELLED = _("Row %(row)s is labelled “%(value)s”, and was read as a round.")
_DAY_FIRST = _("Dates like “%(value)s” were read day first.")
_MONTH_FIRST = _("Dates like “%(value)s” were read month first.")
_SUM_FORMULA = re.compile(r"=(?:sum|somme|subtotal)\([a-z]+\d+:", re.I)


def propose(table: Table, reading: Reading, report: Report) -> None:
    for block in table.blocks:
        places = Places(block, reading)
        # A column of words, such as the winner's name, labels no rows: "Max" there is a person.
        wordy = {n for n, column in enumerate(block.columns) if 2 * len(column.cells) > len(block.rows) > 2}
        prose = {n for role in (Role.MATCH, Role.NOTES, Role.DEALER, Role.NAME) for n in places.of[role]}
        labelling = [n for n in range(min(places.figures, default=0) + 1) if n not in prose]
        summing = [n for n in labelling if n not in wordy or n not in places.of[Role.IGNORE]]
        firsts = [row.cell(0) for row in block.rows if reading.holds_scores(row.number)]
        unlabelled = 0 not in (*places.figures, *prose) and 2 * sum(map(cell_values.is_word, firsts[:50])) <= len(
            firsts[:50]
        )
        after_totals = under_total = False
        for row in block.rows:
            if row.number in reading.rows:
                under_total = False
                continue
            if not under_total and None not in map(cell_values.score, row.cells):
                after_totals = False
                continue
            label = next(filter(None, map(row.cell, labelling if after_totals else summing)), "")
            # With names down the side, "Total" is a heading over a row for each player.
            under_total = under_total or (reading.names_in_rows and all(map(cell_values.says_only_total, row.filled())))
            # Such as "Games won", where rows have no other label in words.
            is_footer = after_totals and unlabelled and row.cell(0).replace(" ", "").isalpha()
            if under_total or _says_total(row, places, labelling):
                reading.rows[row.number], after_totals = Kind.TOTALS, True
            elif is_footer or _is_summary(row, label, places) or _is_remark(row, places, report):
                reading.rows[row.number] = Kind.SKIP
                report.warn(
                    "row_skipped", _SKIPPED, row=row.number, value=(label or row.filled()[0])[:60], option="rows"
                )
            else:
                after_totals, number = False, places.cell(row, Role.ROUND)
                if cell_values.is_word(number) and not any(map(str.isdigit, number)):
                    report.warn("row_labelled", _LABELLED, row=row.number, value=number[:40], option="rows")


def _says_total(row: Row, places: Places, labelling: list[int]) -> bool:
    labels = [*map(row.cell, labelling)]
    if any(map(cell_values.says_only_total, [*labels, places.cell(row, Role.NAME)])):
        return True
    if places.number(row) is not None:
        return False
    if any(map(cell_values.says_total, labels)) or any(map(cell_values.says_only_total, row.cells)):
        return True
    return bool(places.figures) and all(_SUM_FORMULA.match(row.cell(position)) for position in places.figures)


def _is_summary(row: Row, label: str, places: Places) -> bool:
    is_player = any(places.columns[position].title == label for position in places.figures)
    extreme = cell_values.fold(label).rstrip(" .:") in ("min", "max") and not is_player
    said = extreme or cell_values.says_summary(label) or cell_values.says_summary(places.cell(row, Role.NAME))
    return said and places.number(row) is None


def _is_remark(row: Row, places: Places, report: Report) -> bool:
    """Whether the row is only a piece of text, such as a footer."""
    text, *others = row.filled()
    position = len(row.cells) - 1
    if others or position > min(places.figures, default=0) or position in places.of[Role.MATCH] + places.of[Role.NOTES]:
        return False
    if cell_values.is_absent(text) or cell_values.looks_numeric(text):
        return False
    # Two numbers in a row are probably scores typed with another separator: refuse rather than skip them.
    if any(map(all, pairwise(cell_values.score(word) is not None for word in re.split(r"[\s,;|]+", text)))):
        report.refuse(problems.Unaligned(row=row.number))
    return sum(map(str.isalpha, text)) > 3


def propose_date_order(table: Table, reading: Reading, options: Options, report: Report) -> None:
    """One order holds for the sheet: that which makes more dates valid or, on a tie, puts more of them in sequence."""
    texts = [column.title for column in table.columns]
    for block in table.blocks:
        places = Places(block, reading)
        texts += [date_cell(row, places, reading)[1] for row in block.all_rows]
    days = [(text, day) for text in texts if text and (day := cell_values.day(text))]

    def faults(order: str) -> tuple[int, int]:
        read = [getattr(day, order) for _text, day in days]
        return read.count(None), sum(after < before for before, after in pairwise(filter(None, read)))

    reading.date_order = options.date_order or min(cell_values.Day._fields, key=faults)
    doubtful = next((text for text, day in days if day.day_first != day.month_first), "")
    if doubtful and not options.date_order and all(all(day) for _text, day in days):
        message = _DAY_FIRST if reading.date_order == "day_first" else _MONTH_FIRST
        report.warn("ambiguous_dates", message, value=doubtful[:40], option="date_order")
