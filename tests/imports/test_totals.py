"""Totals rows and running totals."""

from itertools import accumulate

import pytest

from scoring.imports import problems
from tests.imports.reader import CSV, GAME, Sheet, refusal, sample

NUMBERED = "Round,Anne,Noé\n1,25,-75\n2,-5,100\n3,105,30\n"


@pytest.mark.parametrize("label", ["Total", "TOTAUX", "Total :", "Somme", "Score final", "Score", "Résultat", "Σ", ""])
def test_totals_are_checked_then_dropped(label):
    assert Sheet(f"{NUMBERED}{label},125,55").scores == [GAME]
    if label:
        facts = refusal(problems.TotalsMismatch, f"{NUMBERED}{label},125,60")
        assert facts == {"row": 5, "name": "Noé", "written": 60, "sum": 55, "option": "ignore_totals"}
        assert Sheet(f"{NUMBERED}{label},125,60", ignore_totals=True).scores == [GAME]


@pytest.mark.parametrize(
    "written",
    [
        CSV + "125,55,Total",
        CSV + "Total,125,55",
        CSV + "Total,\n125,55",
        "Round,Anne,Noé\nTotal,125,55\n1,25,-75\n2,-5,100\n3,105,30",
        ",Round,Anne,Noé\n0,1,25,-75\n1,2,-5,100\n2,3,105,30\n3,Total,125,55",
        NUMBERED + "Total,125,55\nAverage,41.7,18.3\nWins,2,1\nWinner,Anne",
        "Round,Anne,Noé\n1,25,-75\n2,-5,100\nSous-total,20,25\n3,105,30\nTotal,125,55",
        "Anne,Noé\n25,-75\n-5,100\n20,25\n105,30\n125,55",
    ],
)
def test_other_places_for_totals(written):
    assert Sheet(written).scores == [GAME]


def test_a_bad_total_is_named():
    assert refusal(problems.BadScore, NUMBERED + "Total,125,5S")["column"] == "C"


def test_totals_on_top_are_checked():
    refusal(problems.TotalsMismatch, "Round,Anne,Noé\nTotal,125,60\n1,25,-75\n2,-5,100\n3,105,30")


def test_an_unlabelled_last_row():
    sheet = Sheet(CSV + "125,55")
    assert (sheet.scores, sheet.report.warnings[0]["meta"]["option"]) == ([GAME], "last_row")
    assert Sheet(CSV + "125,55", last_row="round").lengths == [4]
    assert Sheet("Anne,Noé\n25,40\n25,40").lengths == [2]
    assert Sheet(CSV + "Total,125,55", last_row="totals").scores == [GAME]


@pytest.mark.parametrize("last", ["---,---\n10,10", "135,60", "125,65"])
def test_a_last_row_that_nearly_adds_up(last):
    assert refusal(problems.LastRowUnclear, CSV + last)["option"] == "last_row"
    assert Sheet(CSV + last, last_row="totals").scores == [GAME]
    assert Sheet(CSV + last, last_row="round").lengths == [4]


def test_a_numbered_row_that_adds_up():
    assert refusal(problems.LastRowSums, NUMBERED + "4,125,55")["option"] == "last_row"
    sheet = Sheet("Round,Anne,Noé\n1,25,-75\n2,-5,100\n3,20,25")
    assert (sheet.lengths, sheet.warnings) == ([3], ["sum_kept"])


def test_totals_end_a_match():
    assert Sheet(CSV + "Total,125,55\n5,10\n15,-5\nTotal,20,5\nTotal,145,60").lengths == [3, 2]
    assert Sheet(CSV + "125,55\n\n5,10\n15,-5\n20,5").lengths == [3, 2]
    assert Sheet("Game,Anne,Noé\n1,5,10\n1,15,-5\n,20,5\n2,40,0\n2,5,5\n,45,5").lengths == [2, 2]


def test_a_round_that_adds_up_by_chance_is_kept():
    sheet = Sheet(CSV + "125,55\n5,10")
    assert (sheet.lengths, sheet.warnings) == ([5], ["sum_kept"])


@pytest.mark.parametrize("rounds", [5, 8, 15])
def test_running_totals(rounds):
    game = {name: scores[:rounds] for name, scores in Sheet(sample("family-to-500.csv")).scores[0].items()}
    rows = [",".join(map(str, row)) for row in zip(*map(accumulate, game.values()), strict=True)]
    written = "\n".join([",".join(game), *rows])
    assert refusal(problems.MaybeRunning, written)["option"] == "scores"
    for end in ("", f"\n{rows[-1]}", f"\nTotal,{rows[-1]}"):
        assert Sheet(written + end, scores="running").scores == [game]
    assert Sheet(written, scores="rounds").scores[0]["Anne"] == list(accumulate(game["Anne"]))


@pytest.mark.parametrize(
    "written",
    [
        "Anne,Noé,Zoé\n65,5,30\n110,90,75",
        "Anne,Noé\n25,-75\n20,25\n125,55",
        "Anne,Noé\n25,-75\n20,25\n125,55\n125,55",
        "Anne,Noé,Zoé\n25,-75,10\n20,25,35\n125,10,30\n125,45,80",
        "Game,Anne,Noé\n1,25,40\n1,70,65\n2,30,10\n2,60,75",
    ],
)
def test_a_few_rows_that_grow_are_pointed_out(written):
    assert [(each["code"], each["meta"]["option"]) for each in Sheet(written).report.warnings] == [
        ("maybe_running", "scores")
    ]
    assert Sheet(written, scores="rounds").warnings == []


@pytest.mark.parametrize(
    "written", [CSV, "Anne,Noé\n65,40\n30,55", "Anne,Noé\n25,40\n70,65\nTotal,95,105", "Anne,Noé\n25,40\n70,65\n45,50"]
)
def test_a_few_plain_rounds_raise_no_doubt(written):
    assert Sheet(written).warnings == []


def test_figures_that_only_rise():
    assert Sheet("Anne,Noé\n10,5\n20,15\n35,25\n40,45").warnings == ["maybe_running"]
    refusal(problems.MaybeRunning, "Anne,Noé\n10,5\n20,15\n45,25\n70,45\n100,60")


def test_running_totals_start_again_with_each_match_and_skip_gaps():
    sheet = Sheet("Game,Anne,Noé\n1,25,40\n1,,60\n1,55,50\n2,10,5", scores="running")
    assert sheet.scores == [{"Anne": [25, None, 30], "Noé": [40, 20, -10]}, {"Anne": [10], "Noé": [5]}]
