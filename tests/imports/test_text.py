"""Encodings, separators, layouts and the ways of writing a score."""

import json

import pytest

from scoring.imports import problems
from tests.imports.reader import CSV, GAME, Sheet, refusal, sample

EXPECTED = json.loads(sample("expected.json"))


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    sheet = Sheet(sample(name))
    totals = {player: sum(scores) for player, scores in sheet.scores[0].items()}
    assert {"matches": len(sheet.matches), "rounds": sum(sheet.lengths), "totals": totals} == EXPECTED[name]
    assert sheet.warnings == (["encoding_guessed"] if name == "excel-francais.csv" else [])


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"]
)
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_encodings(encoding, ending):
    sheet = Sheet(f"Hélène;François;Noé{ending}5;10;-15".encode(encoding))
    assert sheet.scores == [{"Hélène": [5], "François": [10], "Noé": [-15]}]
    assert sheet.warnings == (["encoding_guessed"] if encoding in ("cp1252", "mac_roman", "cp850") else [])


def test_a_wrong_guess_is_warned_of_and_can_be_put_right():
    """One accent is too little to tell CP850 from Windows-1252."""
    raw = "Chloé,Anne\n25,-75\n-5,100".encode("cp850")
    [warning] = Sheet(raw).report.warnings
    assert (warning["code"], warning["meta"]["option"]) == ("encoding_guessed", "encoding")
    stated = Sheet(raw, encoding="cp850")
    assert (list(stated.scores[0]), stated.warnings) == (["Chloé", "Anne"], [])


def test_a_file_that_fits_no_encoding_points_to_the_option():
    assert refusal(problems.UnknownEncoding, bytes(range(1, 256)))["option"] == "encoding"


def test_a_stated_encoding():
    assert Sheet(f"sep=,\n{CSV}".encode("utf-8-sig"), encoding="utf-8").scores == [GAME]
    assert list(Sheet("Аня,Ян\n5,10".encode("koi8-r"), encoding="koi8-r").scores[0]) == ["Аня", "Ян"]
    for encoding in ("ascii", "klingon", "hex"):
        assert refusal(problems.BadEncoding, CSV, encoding=encoding)["option"] == "encoding"


LAYOUTS = {
    "tabs": CSV.replace(",", "\t"),
    "spaces after commas": CSV.replace(",", ", "),
    "stated separator": "sep=;\n" + CSV.replace(",", ";"),
    "unusual stated separator": "sep=:\n" + CSV.replace(",", ":"),
    "quoted": '"Anne","Noé"\n"25,0","-75,0"\n"-5,0","100,0"\n"105,0","30,0"',
    "decimal commas": "Anne;Noé\n25,0;-75,0\n-5,00;100,0\n105,0;30,0",
    "title": "Rami, summer 2026\n\nAt the lake,\n" + CSV,
    "title with figures": "Season,2026,500\n" + CSV,
    "blank rows and margins": ",,,\n,Anne,Noé,\n,,,\n,25,-75,\n\n,-5,100,\n,105,30,",
    "names repeated over numbered rounds": "#,Anne,Noé\n1,25,-75\n\n#,ANNE,Noé\n2,-5,100\n3,105,30",
    "fenced": f"```csv\n{CSV}```\n",
    "markdown": "| # | **Anne** |Noé|\n|--|:-:|--:|\n| 1 | 25 | -75 |\n| 2 | -5 | 100 |\n| 3 | 105 | 30 |\n"
    "| **Total** | **125** | **55** |",
    "boxes": "┌────┬───┐\n│Anne│Noé│\n├────┼───┤\n│25│-75│\n│-5│100│\n│105│30│\n└────┴───┘",
    "single spaces": "Anne Noé\n25 -75\n-5 100\n105 30\nTotal 125 55",
    "single spaces, names repeated": "Anne Noé\n1. 25 -75\nAnne Noé\n2. -5 100\n3. 105 30",
    "slashes": "Anne / Noé\n25 / -75\n-5 / 100\n105 / 30",
    "right-aligned": "Rami du soir\n\nAnne   Noé\n  25   -75\n  -5   100\n 105    30\n====  ====\n 125    55",
    "aligned decimal commas": "Anne    Noé\n25,0    75,0-\n-5,0    100,0\n105,0   30,0",
    "aligned labels": "         Anne  Noé\nRound 1  25    -75\nRound 2  -5    100\nRound 3  105   30\nTotal: 125   55",
    "labelled list": "Anne Noé\nR1: 25 -75\nR2: -5 100\nR3: 105 30",
    "numbered list": "Anne Noé\n1. 25 -75\n2. -5 100\n3. 105 30",
    "aligned remark": "Anne  Noé\n25    -75\n-5 100 what a hand\n105   30",
    "padding tabs": "Anne\tNoé\n25\t\t-75\n-5\t\t100\n105\t\t30",
    "ragged tabs": "Anne\tLieu\tNoé\tNotes\n25\t\t-75\n-5\t\t100\n105\t\t30",
    "colours": CSV.replace("Anne", "\x1b[32mAnne\x1b[0m"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout):
    sheet = Sheet(LAYOUTS[layout])
    assert (sheet.scores, sheet.warnings) == ([GAME], [])


@pytest.mark.parametrize(
    ("cell", "score"),
    [
        *((cell, -30) for cell in ("−30", "–30", "(30)", "- 30", "30-", "'-30", "-30,0")),
        *((cell, 30) for cell in ("+30", "30.00", "３０", "30 pts", "3.0E+01", "\xa030")),
        *((cell, None) for cell in ("", "-", "—", "x", "n/a")),
        ("0", 0),
        ("1\u202f200", 1200),
    ],
)
def test_ways_to_write_a_score(cell, score):
    assert Sheet(f"Anne;Noé\n{cell};15\n5;10").scores[0]["Anne"] == [score, 5]


@pytest.mark.parametrize("cell", ["12,5", "1,200", "1O", "oops", "#REF!", "10000", "80-20", "30 (out)", "?"])
@pytest.mark.parametrize("above", ["", "5;10\n"])
def test_a_bad_cell_is_named(cell, above):
    facts = refusal(problems.BadScore, f"Anne;Noé\n{above}15;{cell}\n20;35")
    assert (facts["row"], facts["column"], facts["value"]) == (3 if above else 2, "B", cell)


def test_aligned_gaps_go_by_position():
    sheet = Sheet("Anne Marie  Noé   Zoé\n25          10    5\n            40    15\n30                -5")
    assert sheet.scores == [{"Anne Marie": [25, None, 30], "Noé": [10, 40, None], "Zoé": [5, 15, -5]}]
    assert refusal(problems.Unaligned, "Anne Noé Zoé\n25 10 5\n40 15\n5 5 5")["row"] == 3


def test_no_round_is_lost_in_silence():
    assert refusal(problems.Unaligned, "Round,Anne,Noé\n1,25,10\n2;40;15\n3,5,5")["row"] == 3
    assert refusal(problems.BadQuotes, 'Anne,Noé,Notes\n25,10,"oops\n40,15,\n5,5,')["row"] == 2
    for footer in ("Printed on 3 May 2026", "Bravo Anne"):
        assert Sheet(CSV + footer).warnings == ["row_skipped"]


@pytest.mark.parametrize("written", ["", "\ufeff\n\u200b", "Anne,Noé\n", "Dear diary", "Round,Anne\n1,25\n2,30"])
def test_no_scores(written):
    refusal(problems.NoScores, written)
