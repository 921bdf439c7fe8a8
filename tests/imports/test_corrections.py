"""Options that put a reading right."""

from datetime import date

from scoring.imports import problems
from tests.imports.reader import CSV, GAME, Sheet, refusal

DATED = "Date,Anne,Noé\n2024-03-14,25,-75\n2024-03-14,-5,100\n2024-03-15,105,30\n2024-03-15,0,35\n"


def test_splitting_and_joining():
    assert Sheet(DATED, rows={3: "split"}).lengths == [1, 1, 2]
    joined = Sheet(DATED, rows={4: "join"})
    assert (joined.lengths, joined.days) == ([4], ["2024-03-14"])
    assert Sheet(DATED, rows={4: "join", 5: "split"}).lengths == [3, 1]
    assert Sheet(CSV + CSV, rows={6: "join"}).lengths == [6]
    assert Sheet("Game,Anne,Noé\n1,25,-75\n1,-5,100\n1,105,30", rows={3: "split"}).lengths == [1, 2]


def test_joining_tables_that_have_rounds_as_columns():
    written = "Player,R1,R2\nAnne,25,-5\nNoé,-75,100\nPlayer,R3\nAnne,105\nNoé,30"
    assert (Sheet(written).lengths, Sheet(written, rows={5: "join"}).scores) == ([2, 1], [GAME])


def test_saying_what_a_row_is():
    assert Sheet(CSV + "5,oops", rows={5: "skip"}).scores == [GAME]
    assert Sheet(CSV + "125,55", rows={5: "scores"}).lengths == [4]
    refusal(problems.TotalsMismatch, CSV + "10,10", rows={5: "totals"})
    assert Sheet(CSV + "zoé,yan\n5,10", rows={5: "titles"}).totals[1] == {"zoé": 5, "yan": 10}


def test_leaving_a_row_out_does_not_part_its_match():
    assert Sheet(DATED.replace("-15", "-14") + "2024-03-14,5,5", rows={4: "skip"}).lengths == [4]


def test_saying_what_a_column_is():
    written = "Jeu,Anne,Noé\n1,25,-75\n2,-5,100\n3,105,30"
    assert Sheet(written, columns={"Jeu": "match"}, scores="rounds").lengths == [1, 1, 1]
    assert list(Sheet(written, columns={"A": "player"}).scores[0]) == ["Jeu", "Anne", "Noé"]


def test_saying_the_layout():
    written = "Us,Spring,Summer,Autumn\nAnne,25,-5,105\nNoé,-75,100,30"
    assert Sheet(written, layout="row_per_player").scores == [GAME]


def test_naming_columns_that_have_no_title():
    assert Sheet(CSV.partition("\n")[2], titles={"A": "Anne", "B": "Noé"}).scores == [GAME]
    assert Sheet("Anne,,Zoé\n25,40,5", titles={"B": "Noé"}).totals == [{"Anne": 25, "Noé": 40, "Zoé": 5}]


def test_setting_dates():
    spring, summer = date(2024, 4, 1), date(2024, 7, 1)
    sheet = Sheet(CSV * 3, date=spring, dates={6: summer})
    assert [match.when for match in sheet.matches] == [spring, summer, spring]
    assert [match.when for match in Sheet(DATED, date=spring, dates={4: summer}).matches] == [date(2024, 3, 14), summer]


def test_a_row_that_is_left_out_leaves_its_date():
    sheet = Sheet("Date,Anne,Noé\n2024-03-14,25,-75\n2024-03-21,-5,100\n,105,30", rows={3: "skip"})
    assert (sheet.lengths, sheet.days) == ([1, 1], ["2024-03-14", "2024-03-21"])


def test_joining_the_first_match_changes_nothing():
    assert Sheet("Round,Anne,Noé\nTotal,125,55\n1,25,-75\n2,-5,100\n3,105,30", rows={3: "join"}).scores == [GAME]
