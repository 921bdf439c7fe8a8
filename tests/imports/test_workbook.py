"""Workbooks."""

from datetime import date, datetime

import pytest

from scoring.imports import problems
from tests.imports.reader import GAME, Sheet, refusal, sample
from tests.imports.workbooks import edited, saved, workbook

ROWS = [["Anne", "Noé"], [25, -75], [-5, 100], [105, 30]]


def test_dates_floats_and_a_merged_title():
    late = datetime(2026, 4, 3, 23, 59)  # noqa: DTZ001
    rows = [[date(2026, 4, 3), 25.0, "-75"], [late, -5, 100], [None, 105, 29.99999999999999]]
    book = workbook([["Rami"], [], ["Date", "Anne", "Noé"], *rows])
    book.active.merge_cells("A1:C1")
    sheet = Sheet(saved(book))
    assert (sheet.scores, sheet.days, sheet.warnings) == ([GAME], ["2026-04-03"], [])


def test_formulas():
    raw = saved(workbook([*ROWS[:3], [105, "=10+20"]]))
    assert refusal(problems.Uncalculated, raw) == {"row": 4, "column": "B", "name": "Noé", "value": "=10+20"}
    assert Sheet(edited(raw, b"<v/>", b"<v>30</v>")).scores == [GAME]
    assert Sheet(saved(workbook([*ROWS, ["=SUM(A2:A4)", "=SUM(B2:B4)"]]))).scores == [GAME]


def test_a_formula_is_blank_only_if_it_was_calculated():
    raw = saved(workbook([*ROWS, [5, '=IF(C5="","",C5)']]))
    refusal(problems.Uncalculated, raw)
    assert Sheet(edited(raw, b'<c r="B5">', b'<c r="B5" t="str">')).scores[0]["Noé"] == [-75, 100, 30, None]


def test_a_player_with_nothing_but_formulas_is_not_lost():
    refusal(problems.Uncalculated, saved(workbook([["Anne", "Noé", "Zoé"], [5, 10, "=F2"], [15, 20, "=F3"]])))


def test_several_sheets():
    book = workbook([["Rules: first to 500"]])
    for title, rows in {"Lists": [["a", "b"], [1, 7]], "2025": ROWS, "2026": ROWS[:2], "Empty": []}.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append(row)
    book["Lists"].sheet_state = "hidden"
    raw = saved(book)
    sheet = Sheet(raw)
    assert sheet.scores == [GAME]
    assert sheet.report.warnings[0]["meta"] == {"sheet": "2025", "others": "Sheet, 2026, Lists", "option": "sheet"}
    assert Sheet(raw, sheet="2026").lengths == [1]
    assert refusal(problems.NoSuchSheet, raw, sheet="2027")["option"] == "sheet"


def test_jottings_far_to_the_right():
    book = workbook(ROWS)
    for cell in ("Z2", "AB9", "CW3", "XFD1"):
        book.active[cell] = 500
    sheet = Sheet(saved(book))
    assert (sheet.scores, sheet.ignored) == ([GAME], ["Z", "AB"])


def test_a_wrong_stated_size_hides_no_row():
    assert Sheet(edited(saved(workbook(ROWS)), b'ref="A1:B4"', b'ref="A1:A2"')).scores == [GAME]


def test_damaged_and_oversized_workbooks():
    raw = saved(workbook(ROWS))
    for bad in (raw[:-40], edited(raw, b"</row>", b""), b"\xd0\xcf\x11\xe0 old", b"%PDF-1.7"):
        refusal(problems.Unreadable, bad)
    refusal(problems.TooBigUnpacked, edited(raw, b"<sheetData>", b"<sheetData>" + b" " * 2**26))


def test_an_error_in_a_cell_is_not_a_blank():
    assert refusal(problems.BadScore, saved(workbook([*ROWS, [5, "#REF!"]])))["value"] == "#REF!"
    failed = edited(saved(workbook([*ROWS, [5, "=1/0"]])), b"<f>1/0</f><v/>", b"<f>1/0</f><v>#DIV/0!</v>")
    assert refusal(problems.BadScore, edited(failed, b'<c r="B5">', b'<c r="B5" t="e">'))["value"] == "#DIV/0!"


def test_a_table_away_from_the_corner_keeps_its_row_and_column():
    facts = refusal(problems.BadScore, saved(workbook([[], [], *([None, None, *row] for row in [*ROWS, [5, "5x"]])])))
    assert (facts["row"], facts["column"]) == (7, "D")


@pytest.mark.parametrize("name", ["dated.xls", "dated.ods", "dated-strict.xlsx"])
def test_other_kinds_of_workbook(name):
    sheet = Sheet(sample(name))
    assert (sheet.scores, sheet.days, sheet.warnings) == ([GAME], ["2026-04-03"], [])


def test_an_error_in_an_ods_or_xls_cell_does_not_pass_in_silence():
    assert refusal(problems.BadScore, sample("error.ods"))["value"] == "#DIV/0!"
    assert "blanks_in_xls" in Sheet(sample("error.xls")).warnings
