"""Which columns are players."""

import pytest

from scoring.imports import problems
from tests.imports.reader import CSV, GAME, Sheet, refusal


def before(title, *cells):
    return "\n".join(f"{cell},{line}" for cell, line in zip((title, *cells), CSV.splitlines(), strict=True))


def after(title, *cells):
    return "\n".join(f"{line},{cell}" for cell, line in zip((title, *cells), CSV.splitlines(), strict=True))


@pytest.mark.parametrize(
    "column",
    [
        *((title, 1, 2, 3) for title in ("", "#", "N°", "Manche", "Round no.", "Unnamed: 0", "Jeu")),
        ("Id", 5012, 377, 90210),
        ("Round", "R1", "R2", "R3"),
        ("Dealer", 2, 1, 2),
        ("Day", "Sunday", "Sunday", "Sunday"),
        ("Day", 4, 4, 4),
        ("Session", 57, 57, 57),
        ("Notes", "total disaster", "final", 2),
        ("Match", "Final", "final", "FINAL"),
    ],
)
def test_labels_are_not_players(column):
    assert Sheet(before(*column)).scores == [GAME]


@pytest.mark.parametrize(
    "column",
    [
        ("Total", -50, 95, 135),
        ("Table", -50, 95, 135),
        ("Winner", "Anne", "Noé", "Anne"),
        *((title, 1, 2, 1) for title in ("Gagnant", "Gagnante", "Vainqueur")),
        ("Anne total", 25, 20, 125),
        ("Lieu", "Lyon", "Paris", ""),
        ("Start", "20:15", "20:30", "21h05"),
    ],
)
def test_other_columns_are_ignored_and_reported(column):
    sheet = Sheet(after(*column))
    assert (sheet.scores, sheet.ignored) == ([GAME], [column[0]])


@pytest.mark.parametrize("name", ["Tour", "Match", "Day", "Dealer", "Note"])
def test_a_player_called_like_a_column(name):
    written = after(name, 40, 15, 65)
    assert refusal(problems.ColumnUnclear, written)["option"] == "players"
    assert Sheet(written, players=("Anne", "Noé", name)).scores == [GAME | {name: [40, 15, 65]}]
    assert Sheet(written, ignore=(name,)).scores == [GAME]


@pytest.mark.parametrize("name", ["007", "N", "R2D2", "May", "X", "Toto", "Player 3", "🦊", "小明", "Max", "Nono"])
def test_unusual_names(name):
    assert Sheet(before(name, 40, 15, 65)).scores == [{name: [40, 15, 65]} | GAME]


@pytest.mark.parametrize("titles", ["Anne,,Noé,\nScore,Total,Score,Total", "Anne,Anne +,Noé,Noé +", "Anne,,Noé,"])
def test_running_totals_beside_the_scores(titles):
    sheet = Sheet(f"{titles}\n25,25,-75,-75\n-5,20,100,25\n105,125,30,55")
    assert (sheet.scores, len(sheet.ignored)) == ([GAME], 2)


def test_a_doubtful_player_is_pointed_out():
    assert Sheet("Anne,Noé,Jokers\n25,5,1\n-5,40,0\n60,15,2\n5,10,0").warnings == ["column_doubtful"]
    assert Sheet("Anne,42\n25,5\n-5,40").warnings == ["column_doubtful"]


def beside_eight_rounds(title, *cells):
    rounds = ["Anne,Noé", "25,-75", "-5,100", "105,30", "0,35", "45,25", "80,-20", "15,60", "-30,55"]
    return "\n".join(f"{line},{cell}" for cell, line in zip((title, *cells), rounds, strict=False))


@pytest.mark.parametrize(
    "title", ["Table", "N° de table", "Stake", "Game stakes", "Mise (€)", "Saison", "Pénalités", "Winning score", "+/-"]
)
def test_a_column_that_counts_a_thing_is_left_out(title):
    sheet = Sheet(after(title, 50, 100, 20))
    assert (sheet.scores, sheet.warnings, sheet.ignored) == ([GAME], ["column_ignored"], [title])
    assert Sheet(after(title, 50, 100, 20), players=("Anne", "Noé", title)).scores == [GAME | {title: [50, 100, 20]}]


@pytest.mark.parametrize(
    "cells",
    [
        pytest.param((1, 2), id="small"),
        pytest.param((20, 20, 20), id="always the same"),
    ],
)
def test_figures_unlike_scores_are_pointed_out_under_any_title(cells):
    written = beside_eight_rounds("Biscuits", *cells)
    doubts = [warning["meta"] for warning in Sheet(written).report.warnings]
    assert doubts == [{"column": "C", "name": "Biscuits", "option": "ignore"}]
    assert list(Sheet(written, ignore=("Biscuits",)).scores[0]) == ["Anne", "Noé"]
    assert Sheet(written, players=("Anne", "Noé", "Biscuits")).warnings == []


@pytest.mark.parametrize("cells", [(40, 15, 65), (30, 30, 70, 45), (40, 12, 65, 90, 5), ("", "", 5), (-5, 0, 5)])
def test_a_third_player_is_not_doubted(cells):
    assert Sheet(beside_eight_rounds("Zoé", *cells)).warnings == []


def test_a_guest_of_a_few_rounds_is_not_doubted():
    assert Sheet(beside_eight_rounds("Zoé", 40, 60, 45, 75, 35) + "\n250,-150\n-140,260" * 2).warnings == []


def test_figures_too_large_for_scores_are_refused():
    written = after("Millésime", 2019, 2024, 2021)
    assert refusal(problems.ColumnUnclear, written) == {"column": "C", "name": "Millésime", "option": "players"}
    assert Sheet(written, ignore=("C",)).scores == [GAME]


@pytest.mark.parametrize(
    "written",
    [
        "25,-75\n-5,100\n105,30",
        "Rami\n1,25,-75\n2,-5,100\n3,105,30",
        "Rami dimanche\n25  -75\n-5  100\n105  30",
        "2026-11-15;25;-75\n2026-11-15;-5;100\n2026-11-15;105;30",
    ],
)
def test_no_names(written):
    assert refusal(problems.NoNames, written) == {"count": 2, "option": "players"}
    assert Sheet(written, players=("Anne", "Noé")).scores == [GAME]


def test_a_first_round_with_a_slip_is_not_names():
    refusal(problems.BadScore, "25,oops\n-5,100\n105,30", players=("Anne", "Noé"))


def test_scores_without_a_name():
    written = after("", 40, 15, 65)
    assert refusal(problems.UnnamedColumn, written) == {"column": "C", "option": "ignore"}
    assert Sheet(written, ignore=("C",)).scores == [GAME]


def test_ignoring_goes_by_title_before_letter():
    assert list(Sheet("Zoé,A,Noé\n5,10,20", ignore=("A",)).scores[0]) == ["Zoé", "Noé"]


def test_ignoring_by_letter_spares_a_namesake():
    assert Sheet("Anne,Zoé,Zoé\n5,10,20", ignore=("C",)).totals == [{"Anne": 5, "Zoé": 10}]


def test_names_move_right_only_over_row_numbers_that_have_no_title():
    assert Sheet("Jeu,Anne,Noé\n1,25,-75,wow\n2,-5,100\n3,105,30").scores == [GAME]
    assert Sheet("Jeu,Anne,Noé\n1,25,-75,-50\n2,-5,100,95\n3,105,30,135").scores == [GAME]
    assert Sheet("Anne,Noé,Notes\n1,25,-75,wow\n2,-5,100,\n3,105,30,").scores == [GAME]
    refusal(problems.NamesMisaligned, "Anne,Noé,Zoé\n1,25,-75,\n2,-5,100,\n3,105,30,")


@pytest.mark.parametrize("names", ["Noé,Anne", "Anne,Zoé"])
@pytest.mark.parametrize("separator", [",", " "])
def test_names_that_change_half_way(names, separator):
    sheet = Sheet(f"{CSV}{names}\n5,10".replace(",", separator))
    assert sheet.scores == [GAME, dict(zip(names.split(","), ([5], [10]), strict=True))]
    assert sheet.warnings == (["names_change"] if "Zoé" in names else [])


def test_names_that_do_not_fit_are_refused():
    refusal(problems.NoScores, "Score 1,Score 2\n525,340\n505,120")
    refusal(problems.UnknownColumn, CSV, columns={"Zoé": "player"})
    refusal(problems.SameName, "Anne,anne\n25,10")
    refusal(problems.NoSuchColumn, CSV, players=("Anne", "Zoé"))
