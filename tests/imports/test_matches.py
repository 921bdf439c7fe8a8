"""Dates, and which rows make a match."""

from uuid import UUID

import pytest

from scoring.imports import problems
from tests.imports.reader import Sheet, refusal


def labelled(titles, *labels):
    scores = ["25;-75", "-5;100", "105;30", "0;35", "45;-20"]
    return "\n".join([f"{titles};Anne;Noé", *(f"{label};{row}" for label, row in zip(labels, scores, strict=False))])


@pytest.mark.parametrize(
    "written",
    [
        *("2026-11-15", "15/11/2026", "11/15/26", "15.11.26", "20261115", "46341", "15-Nov-26", "15 novembre 2026"),
        *("dimanche 15 nov. 2026 à 20h", "Sunday, November 15th, 2026", "Nov 15, 2026 8pm", "dim. 15/11/2026 20h30"),
        *("2026-11-15T23:30:00-08:00", "11/15/2026 12:05:00 AM", "le dimanche 15/11/2026"),
    ],
)
def test_ways_to_write_a_date(written):
    sheet = Sheet(labelled("Date", written))
    assert (sheet.days, sheet.warnings) == (["2026-11-15"], [])


def test_day_or_month_first():
    written = labelled("Date", "03/04/2026")
    sheet = Sheet(written)
    assert (sheet.days, sheet.report.warnings[0]["meta"]["option"]) == (["2026-04-03"], "date_order")
    sheet = Sheet(written, date_order="month_first")
    assert (sheet.days, sheet.warnings) == (["2026-03-04"], [])
    assert Sheet(labelled("Date", "3/4/2026", "3/24/2026")).days == ["2026-03-04", "2026-03-24"]
    assert refusal(problems.MixedDates, labelled("Date", "24/3/2026", "3/24/2026"))["option"] == "date_order"


@pytest.mark.parametrize("written", ["31/02/2026", "yesterday", "15/11"])
def test_a_bad_date_is_named(written):
    assert refusal(problems.BadDate, labelled("Date", "2026-01-05", written))["row"] == 3


@pytest.mark.parametrize("title", ["Date (jj/mm)", "Date de la partie", "Le", "Soirée", ""])
def test_titles_of_dates(title):
    assert Sheet(labelled(title, "2026-01-05", "2026-01-12")).days == ["2026-01-05", "2026-01-12"]


@pytest.mark.parametrize(
    ("columns", "lengths"),
    [
        (("Date", "2026-01-05", "", "2026-01-12", "", ""), [2, 3]),
        (("Date", "2026-01-05 20:00", "2026-01-12 20:00", "2026-01-05 21:00"), [2, 1]),
        (("Day;Date", "Mon;2026-01-05", "Mon;2026-01-12"), [1, 1]),
        (("Partie", "1", "", "2", "", ""), [2, 3]),
        (("Partie", "1", "1.0", "１", "2"), [3, 1]),
        (("Session;Game", "1;1", "1;1", "1;2", "2;1", "2;1"), [2, 1, 2]),
        (("Session;Game", "1;1", ";1", ";2", "2;1", ";"), [2, 1, 2]),
        (("Date;Game", "2026-01-05;1", "2026-01-06;1", "2026-01-06;2"), [2, 1]),
        (("Date;Game", "2026-01-05;1", "2026-01-05;2", "2026-01-12;1", "2026-01-19;1"), [1, 1, 1, 1]),
        (("Date;Session", "2026-01-05;1", "2026-01-05;1", "2026-01-06;", "2026-01-06;", "2026-01-07;"), [2, 2, 1]),
        (("Round", 1, 2, 3, 1, 2), [3, 2]),
        (("Date;Round", "2026-01-05;1", "2026-01-05;2", "2026-01-05;1"), [2, 1]),
    ],
)
def test_rows_form_matches(columns, lengths):
    assert Sheet(labelled(*columns)).lengths == lengths


@pytest.mark.parametrize("slip", ["", "n/a", "#DIV/0!", "l"])
def test_a_slip_in_the_match_column_is_pointed_out(slip):
    sheet = Sheet(labelled("Date;Game", f"2026-01-05;{slip}", "2026-01-05;1", "2026-01-05;1"))
    assert [(each["code"], each["meta"]) for each in sheet.report.warnings] == [
        ("stray_row", {"row": 2, "option": "rows"})
    ]
    assert Sheet(labelled("Date;Game", "2026-01-05;1", "2026-01-05;1", "2026-01-05;2", "2026-01-12;")).warnings == []


def test_a_match_over_several_weeks_is_pointed_out():
    assert Sheet(labelled("Date;Game", "2026-01-05;1", "2026-01-12;1")).warnings == ["match_spans_days"]


@pytest.mark.parametrize("separator", [",", "  "])
def test_headings_start_matches(separator):
    written = "{}\nAnne,Noé\n25,-75\n-5,100\n\n{}\nAnne,Noé\n105,30".replace(",", separator)
    assert Sheet(written.format("Partie 1", "Partie 2")).lengths == [2, 1]
    assert Sheet(written.format("15/11/2026", "22 novembre 2026")).days == ["2026-11-15", "2026-11-22"]


def test_a_date_above_the_names():
    for title, day in {"Date :;15/11/2026": "2026-11-15", "Printed on 3 May 2026": None}.items():
        assert Sheet(f"{title}\nAnne;Noé\n25;-75").days == [day]


def test_dealers_and_notes():
    sheet = Sheet(labelled("Donneur;Remarques", 'noé;"two\nlines"', "Noé;", ";late", "Zoé;"))
    assert [each.dealer for each in sheet.matches[0].rounds] == [1, 1, 0, 1]
    assert (sheet.matches[0].note, sheet.warnings) == ("two\nlines\nlate", ["unknown_dealer"])


def test_an_export():
    one, two = UUID(int=2**100), UUID(int=2**101)
    sheet = Sheet(
        f"\ufeffMatch,Date,Round,Dealer,Note,'=1+1,Noé,Zoé\r\n{one},2026-01-05,1,'=1+1,'-cold,25,-75,\r\n"
        f"{one},2026-01-05,2,Noé,,-5,100,\r\n,,Total,,,20,25,\r\n{two},2026-01-05,1,Zoé,,,0,40\r\n,,Total,,,,0,40\r\n"
    )
    assert sheet.scores == [{"=1+1": [25, -5], "Noé": [-75, 100]}, {"Noé": [0], "Zoé": [40]}]
    assert [(match.source_id, match.note) for match in sheet.matches] == [(one, "-cold"), (two, "")]
    assert sheet.warnings == []


@pytest.mark.parametrize("name", ["N", "Total", "Winner", "Date", "Match", "7", "500"])
def test_an_export_with_a_player_called_like_a_column(name):
    one = UUID(int=2**100)
    rows = "".join(f"{one},2026-01-05,{n},{name},,{n},{100 * n}\n" for n in range(1, 5))
    sheet = Sheet(f"Match,Date,Round,Dealer,Note,{name},Noé\n{rows},,Total,,,10,1000")
    assert (sheet.scores, sheet.warnings) == ([{name: [1, 2, 3, 4], "Noé": [100, 200, 300, 400]}], [])
