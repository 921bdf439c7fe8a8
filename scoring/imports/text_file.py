"""The rows of a text file, and which separator parts their cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from scoring.imports import aligned_text, cell_values, csv_export, grid, problems
from scoring.imports.grid import Line, Row

# In order of preference when several fit equally. The comma is last, since it may be a decimal comma.
_SEPARATORS = "\t;|,"
_SAMPLE_LINES = 300
_STATED = re.compile(r'"?sep=(\W)"?\n')
_TWO_FIGURES = re.compile(r"\d+\s+[-+−(]?\d+")


def read(text: str) -> list[Row]:
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("│", "|")
    if (stated := _STATED.match(text)) and stated[1] not in '"\n ':
        return grid.collect(_separated(text, stated[1]))
    sample = [line[:2000] for line in islice(filter(str.strip, io.StringIO(text)), _SAMPLE_LINES)]
    fits = {each: sum(_splits_into_scores(line, each) for line in sample) for each in _SEPARATORS}
    # With names down the side a line has one score. But so has a title such as "Rami, 2026", over aligned text.
    single = {each: sum(_splits_off_a_score(line, each) for line in sample) for each in _SEPARATORS}
    aligned = sum(_scores_in(line.split()) > 1 and not cell_values.is_heading(line) for line in sample)
    if not any(fits.values()) and max(single.values()) > max(aligned / 2, 1):
        fits = single
    separator = max(fits, key=fits.__getitem__)
    if fits[separator] and not _tabs_only_pad(sample, separator):
        # Release 0.1.0 exported a column for each of a club's players, however many.
        exported = csv_export.is_export([line.split(separator) for line in sample[:2]])
        return grid.collect(_separated(text, separator), any_width=exported)
    return grid.collect(aligned_text.read(text.replace("\xa0", " ").expandtabs()))


def _splits_into_scores(line: str, separator: str) -> bool:
    """Whether the separator splits the line into two or more scores. In `25,0  30,0` the commas are decimal."""
    cells = line.split(separator)
    return _scores_in(cells) > 1 and not (separator == "," and any(map(_TWO_FIGURES.fullmatch, cells)))


def _splits_off_a_score(line: str, separator: str) -> bool:
    """Between just a name and a score, tabs are like spaces: there may be any number."""
    cells = list(filter(str.strip, line.split(separator)))
    decimal = separator == "," and any(_TWO_FIGURES.fullmatch(cell.strip()) for cell in cells)
    padded = separator == "\t" and len(cells) == 2
    return separator in line and _scores_in(cells) == 1 and not padded and not decimal


def _scores_in(cells: list[str]) -> int:
    return sum(cell_values.looks_numeric(cell.strip().strip('"*')) for cell in cells)


def _tabs_only_pad(sample: list[str], separator: str) -> bool:
    """Whether tabs were typed to line the columns up, as in a notes app, so that two are not an empty cell."""
    if separator != "\t":
        return False
    tabbed = [line.rstrip("\n") for line in sample if "\t" in line.strip()]
    scored = [line for line in tabbed if _scores_in(line.split("\t")) > 1]
    tabs = [line.count("\t") for line in tabbed]
    # A row with fewer tabs than the header is no sign of padding: its last, empty cells were just left off.
    padded = bool(tabbed) and ("\t\t" in tabbed[0].strip() or max(tabs) > tabs[0])
    return padded and len(set(tabs)) > 1 and all("\t\t" in line.strip() for line in scored)


def _separated(text: str, separator: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            # A stray quotation mark swallows the rows after it into one cell.
            if any("\n" in cell and _swallowed(cell, separator) for cell in cells):
                raise problems.BadQuotes(row=number)
            yield number, cells
    except csv.Error:
        raise problems.BadQuotes(row=number + 1) from None


def _swallowed(cell: str, separator: str) -> bool:
    return any(_scores_in(line.split(separator)) > 1 for line in cell.split("\n")[1:])
