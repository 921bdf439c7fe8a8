"""Whatever the file, the answer is matches or a refusal."""

import random
from contextlib import suppress

import pytest

from rami.web.problems import Problem
from scoring.sheets import problems
from scoring.sheets.options import MOST_BYTES, MOST_ROWS, Options, Report
from scoring.sheets.reading import read_sheet
from tests.sheets.reader import refusal, sample

SHEETS = [
    *map(sample, ("excel-francais.csv", "family-to-500.csv", "notes-app.txt", "unnamed-index.csv")),
    b"Date,Game,Dealer,Anne,Noe,Notes\n3/4/26,1,Anne,5,10,hi\n,,Noe,15,,\nTotal,,,20,10\n5/4/26,2,,0,5\n",
    b"Game 1\n   Anne  Noe\n1  5     10\n2  15\nTotal 20 10\n15/11/2026\n1  5     -5\n",
]
SCRAPS = [*(bytes([byte]) for byte in b',;\t\n"|-(0 9=\xe9\x00'), b"Total", b"\n---\n", b"  ", b"1/2/26", "²٣".encode()]
OPTIONS = [
    *[Options()] * 4,
    Options(scores="running", last_row="totals"),
    Options(players=("Anne", "Noe"), last_row="round"),
    Options(ignore=("A",), date_order="month_first", ignore_totals=True),
]


def test_limits():
    refusal(problems.TooBig, b" " * (MOST_BYTES + 1))
    refusal(problems.TooManyRows, "Anne,Noé\n" + "5,10\n" * (MOST_ROWS + 100))
    refusal(problems.TooLong, "Anne,Noé\n" + "5,10\n" * 1001)
    refusal(problems.Crowded, "A,B,C,D,E,F,G,H,I\n" + "5," * 9)
    refusal(problems.Lonely, "Game,Anne,Noé\n1,5,10\n2,5,")
    for separator in ", ":
        refusal(problems.TooManyColumns, f"5{separator}" * 101)


def mutated(chance):
    raw = chance.choice(SHEETS)
    for _edit in range(chance.randint(1, 6)):
        at = chance.randrange(len(raw) + 1)
        scrap = chance.choice([chance.choice(SCRAPS), b"", raw[chance.randrange(len(raw) + 1) :][:20]])
        raw = raw[:at] + scrap + raw[at + chance.choice([0, 0, 1, 5, 40]) :]
    return raw


@pytest.mark.parametrize("seed", range(3))
def test_damaged_sheets_never_crash(seed):
    chance = random.Random(seed)
    for _attempt in range(200):
        with suppress(Problem):
            read_sheet(mutated(chance), chance.choice(OPTIONS), Report())
