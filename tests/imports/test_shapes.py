"""The layouts in which people keep scores."""

import csv
import io
import json
from collections import Counter

import pytest

from scoring.imports import problems
from tests.imports.reader import CSV, GAME, Sheet, refusal, sample
from tests.imports.workbooks import saved, workbook

EXPECTED = json.loads(sample("shapes/expected.json"))
RESULTS = [{"Anne": 525, "Noé": 340}, {"Noé": 505, "Zoé": 120}]


def figures(written, options):
    sheet, totals = Sheet(written, **options), Counter()
    for each in sheet.totals:
        totals.update(each)
    return {"matches": len(sheet.matches), "rounds": sum(sheet.lengths), "totals": totals}


def cells_of(name, text):
    if name.endswith("sv"):
        return list(csv.reader(io.StringIO(text), delimiter="," if name.endswith(".csv") else "\t"))
    one_cell = ("match", "Kitchen")
    return [[line] if line.startswith(one_cell) else line.split() for line in text.splitlines()]


def saved_otherwise(name):
    text = sample(f"shapes/{name}").decode()
    rows = cells_of(name, text)
    yield from (text.replace("\r", "").replace("\n", "\r\n").encode("utf-16"), f"\n{text}\n\n")
    for separator in ",;\t":
        for width in (0, max(map(len, rows))):
            output = io.StringIO()
            csv.writer(output, delimiter=separator).writerows(row + [""] * (width - len(row)) for row in rows)
            yield output.getvalue()
    yield saved(workbook([[int(cell) if cell.lstrip("-").isdigit() else cell or None for cell in row] for row in rows]))


@pytest.mark.parametrize("name", EXPECTED)
def test_each_shape_gives_its_figures_however_it_is_saved(name):
    expected = dict(EXPECTED[name])
    options = expected.pop("options", {})
    for written in [sample(f"shapes/{name}"), *(() if name.endswith(".ods") else saved_otherwise(name))]:
        assert figures(written, options) == expected
        if options.get("scores") == "running":
            assert refusal(problems.MaybeRunning, written)["option"] == "scores"
        else:
            assert figures(written, {}) == expected


@pytest.mark.parametrize(
    "written",
    [
        "Player,Score\nAnne,25\nNoé,-75\nAnne,-5\nNoé,100\nanne,105\nNoé,30",
        "Joueur;Manche;Points\nAnne;1;25\nAnne;2;-5\nAnne;3;105\nNoé;1;-75\nNoé;2;100\nNoé;3;30",
        "id,round,name,score\n7,3,Anne,105\n8,3,Noé,30\n5,2,Anne,-5\n6,2,Noé,100\n3,1,Anne,25\n4,1,Noé,-75",
        "Hand,Who,Melded,In hand,Score,Total\n1,Anne,30,5,25,25\n,Noé,0,75,-75,-75\n2,Anne,15,20,-5,20\n"
        ",Noé,100,0,100,25\n3,Anne,105,0,105,125\n,Noé,45,15,30,55\nTotal,Anne,,,125\nTotal,Noé,,,55",
        "1,1,Anne,25\n1,1,Noé,-75\n1,2,Anne,-5\n1,2,Noé,100\n1,3,Anne,105\n1,3,Noé,30",
        "Round 1\nAnne: 25\nNoé: -75\n\nRound 2\nAnne: -5\nNoé: 100\n\nRound 3\nAnne: 105\nNoé: 30",
        "Player,Round 1,Round 2,Round 3,Total,Rank\nAnne,25,-5,105,125,1\nNoé,-75,100,30,55,2\nTotal,-50,95,135,180",
        ";Manche 1;Manche 2;Manche 3\nAnne;25;-5;105\nNoé;-75;100;30",
        "#,Name,Total,1,2,3\n1,Anne,125,25,-5,105\n2,Noé,55,-75,100,30",
        "      R1   R2   R3\nAnne  25   -5   105\nNoé   -75  100  30",
        "Anne 25 -5 105\nNoé -75 100 30",
        "Anne,25,-5,105\nNoé,-75,100,30",
        "Total,R1,R2,R3,Player\n125,25,-5,105,Anne\n55,-75,100,30,Noé",
        "points,who\n25,Anne\n-75,Noé\n-5,Anne\n100,Noé\n105,Anne\n30,Noé",
        "Anne,25,-5,105,125\nNoé,-75,100,30,55",
        "Anne: 25 -5 105 = 125\nNoé: -75 100 30 = 55",
        "Name,First,Second,Third\nAnne,25,-5,105\nNoé,-75,100,30",
        "name,score1,score2,score3\nAnne,25,-5,105\nNoé,-75,100,30",
        "Name,Game 1,Game 2,Game 3,Total\nAnne,25,-5,105,125\nNoé,-75,100,30,55",
        "Anne,Noé\n125,55\n\n25,-75\n-5,100\n105,30",
        ",Anne,Noé\n,25,-75\n,-5,100\n,105,30\nTotal,125,55\nHands won,2,1",
        "Winner,Anne,Noé\nAnne,25,-75\nNoé,-5,100\nMin,105,30",
        "Name,Anne,Noé\nRummy,25,-75\nRummy,-5,100\nRummy 500,105,30",
        "Anne,Noé,Who dealt\n25,-75,Anne\n-5,100,Noé\n105,30,Anne",
        CSV.replace("\n", "\n\n"),
    ],
)
def test_one_game_in_many_layouts(written):
    assert Sheet(written).scores == [GAME]


@pytest.mark.parametrize(
    "written",
    [
        "Date,Anne,Noé,Zoé\n2024-03-14,525,340,\n2024-03-21,,505,120",
        "Date,Player,Score\n2024-03-14,Anne,525\n2024-03-14,Noé,340\n2024-03-21,Noé,505\n2024-03-21,Zoé,120",
        "Player,2024-03-14,2024-03-21\nAnne,525,\nNoé,340,505\nZoé,,120",
        "Rummy 500\n\n14 March 2024\nAnne 525\nNoé 340\n21 March 2024\nNoé 505\nZoé 120",
        "Game 1 (14/03/2024)\n- Anne: 525\n- Noé: 340\n\nGame 2 (21/03/2024)\n- Noé - 505\n- Zoé = 120 pts",
        "20240314\nAnne\t\t525\nNoé\t340\n\n20240321\nNoé\t505\nZoé\t120",
        "Date,Winner,Score,Loser,Score\n2024-03-14,Anne,525,Noé,340\n2024-03-21,Noé,505,Zoé,120",
        "Date,Player 1,Player 2,Score 1,Score 2\n2024-03-14,Anne,Noé,525,340\n2024-03-21,Noé,Zoé,505,120",
        "14/03/2024\nAnne 525 🏆\nNoé .... 340\n21/03/2024\nNoé- 505 W\nZoé 120\n\nTotal\nAnne 525\nNoé 845\nZoé 120",
        "14/03/2024\nAnne (525)\nNoé (340)\n21/03/2024\nNoé (505)\nZoé (120)",
        "2024-03-14\nPlayer,Score\nAnne,525\nNoé,340\n2024-03-21\nName,Points\nNoé,505\nZoé,120",
        "2024-03-14 Anne 525\n2024-03-14 Noé 340\n2024-03-21 Noé 505\n2024-03-21 Zoé 120",
    ],
)
def test_results_in_many_layouts(written):
    sheet = Sheet(written)
    assert (sheet.totals, sheet.lengths, sheet.days) == (RESULTS, [0, 0], ["2024-03-14", "2024-03-21"])


def test_undated_results_part_where_a_name_comes_back_or_at_a_gap():
    assert Sheet("Anne 525\nNoé 340\nNoé 505\nZoé 120").totals == RESULTS
    assert len(Sheet("Anne 525\nNoé 340\n\nMary Ann 505\nZoé 120\n\nAnne 5\nZoé 500").totals) == 3


def test_a_gap_parts_matches_unless_it_may_be_a_stray_line():
    short = "Anne,Noé\n25,-75\n-5,100\n\n105,30\n0,35"
    assert (Sheet(short).lengths, Sheet(short).warnings) == ([4], ["gap_ignored"])
    assert Sheet(f"14/03/2024\n{short}").lengths == [2, 2]
    assert Sheet(short.replace("25,", "255,").replace("-5,", "245,"), scores="rounds").lengths == [2, 2]


def test_a_column_keeps_its_role_when_the_players_change():
    sheet = Sheet("Anne,Noé,Notes\n25,-75,rain\n\nNoé,Zoé,Anne,Notes\n10,20,30,sun")
    assert sheet.scores == [{"Anne": [25], "Noé": [-75]}, {"Noé": [10], "Zoé": [20], "Anne": [30]}]
    assert [match.note for match in sheet.matches] == ["rain", "sun"]


def test_two_columns_that_could_be_the_scores():
    written = "Player,Melded,Kept\nAnne,30,5\nNoé,0,75\nAnne,15,20\nNoé,100,0"
    assert refusal(problems.ScoreUnclear, written)["option"] == "columns"
    assert Sheet(written, columns={"C": "score"}).totals == [{"Anne": 25, "Noé": 75}]
    assert Sheet(written, columns={"Melded": "ignore"}).totals == [{"Anne": 25, "Noé": 75}]


def test_a_total_beside_a_players_rounds_is_checked():
    assert refusal(problems.TotalsMismatch, "Player,R1,R2,Total\nAnne,25,-5,20\nNoé,-75,100,30")["name"] == "Noé"


def test_no_answer_about_the_last_row_costs_running_totals_a_round():
    written = sample("shapes/short-running-totals.csv")
    for last_row in ("", "round", "totals"):
        refusal(problems.MaybeRunning, written, last_row=last_row)
        assert Sheet(written, scores="running", last_row=last_row).totals == [{"Anne": 515, "Bruno": 245}]


def test_a_round_is_limited_but_a_running_total_is_not():
    assert Sheet("Anne,Noé\n9000,5\n18000,10", scores="running").scores[0]["Anne"] == [9000, 9000]
    assert refusal(problems.BadScore, "Anne,Noé\n9000,5\n19000,10", scores="running")["value"] == "19000"


@pytest.mark.parametrize("heading", ["March 14", "Week 1", "Jeu 1", "Christmas 2023"])
def test_a_heading_that_ends_in_a_number_is_no_player(heading):
    assert Sheet(f"{heading}\nAnne 525\nNoé 340\n\n{heading}\nNoé 505\nZoé 120").totals == RESULTS


def test_may_is_a_player_even_with_a_low_score():
    assert Sheet("14/03/2024\nMay 20\nNoé 505").totals == [{"May": 20, "Noé": 505}]


def test_a_name_may_end_in_a_digit_but_holds_no_score():
    assert Sheet("Team 1: 525\nTeam 2: 340").totals == [{"Team 1": 525, "Team 2": 340}]
    for written in ("Anne 515 Noé 280\nAnne 230 Noé 525", "Anne: 65, 130, 45\nNoé: -20, 110, 95"):
        refusal(problems.ScoreInName, written)


@pytest.mark.parametrize(
    ("written", "options"),
    [
        ("Anne,Noé\n200,90\n150,60\n170,35\n520,185\n30,240\n85,175\n60,110\n175,525", {}),
        ("Anne,Noé\n200,90\n350,150\n520,185\n30,240\n115,415\n175,525", {"scores": "running"}),
        (",Anne,Noé\nGame 1,200,90\n,150,60\n,170,35\nGame 2,30,240\n,85,175\n,60,110", {}),
    ],
)
def test_two_games_with_nothing_between_them(written, options):
    assert Sheet(written, **options).totals == [{"Anne": 520, "Noé": 185}, {"Anne": 175, "Noé": 525}]


def test_one_match_that_goes_on_after_a_win_is_pointed_out():
    assert Sheet("Anne,Noé\n200,90\n150,60\n170,35\n30,240\n85,175\n60,110").warnings == ["past_the_target"]


def test_only_the_winner_of_a_hand_scores():
    assert Sheet("Anne,Noé\n65,\n,110\n45,\n,30").totals == [{"Anne": 110, "Noé": 140}]


def test_a_score_with_no_name_beside_it():
    facts = refusal(problems.BadName, "Player,Score\nAnne,5\n,10\nNoé,4")
    assert facts == {"row": 3, "column": "A", "why": "Type a name."}
