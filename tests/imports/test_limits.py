"""Files that are too big in one way or another."""

from rami.web.body_limits import MOST_FILE_BYTES
from scoring.imports import problems
from scoring.imports.grid import MOST_ROWS
from tests.imports.reader import Sheet, refusal


def test_limits():
    refusal(problems.TooBig, b" " * (MOST_FILE_BYTES + 1))
    refusal(problems.TooManyRows, "Anne,Noé\n" + "5,10\n" * (MOST_ROWS + 100))
    refusal(problems.TooLong, "Anne,Noé\n" + "5,10\n" * 5001)
    assert Sheet("Anne,Noé\n" + "5,10\n" * 5000).lengths == [5000]
    refusal(problems.TooManyPlayers, "A,B,C,D,E,F,G,H,I\n" + "5," * 9)
    refusal(problems.OnlyOnePlayer, "Game,Anne,Noé\n1,5,10\n2,5,")
    for separator in ", ":
        refusal(problems.TooManyColumns, f"5{separator}" * 101)
