"""A match that ends after a fixed number of rounds."""

import json
from pathlib import Path

import pytest

from tests.client import ok, refused
from tests.scoring.helpers import at, play, result, start, typed

CASES = json.loads((Path(__file__).parents[1] / "cases/endings.json").read_text("utf-8"))["cases"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_endings(owner, case):
    match = start(owner, len(case["rounds"][0]), rules=case["rules"], teams=case["teams"])
    for scores in case["rounds"]:
        match = play(owner, match, *scores)
    first = next(iter(case["winners"]), None)
    assert (match["ended"], match["winners"], match["winner"]) == (case["ended"], case["winners"], first)


@pytest.fixture
def over(owner):
    return play(owner, play(owner, start(owner, 2, rules={"rounds": 2}), 30, 10), 5, 5)


def test_it_takes_no_more_rounds_and_says_how_to_play_on(owner, over):
    refused(owner.post(at(over, "rounds/"), typed(1, 2)), 409, "match_finished")
    assert "raise the number of rounds" in refused(owner.post(at(over, "reopen/")), 409, "match_finished")["detail"]
    assert ok(owner.post(at(over, "rematch/")), 201)["rules"]["rounds"] == 2


@pytest.mark.parametrize(
    ("rounds", "expected"),
    [(3, ("playing", None, None)), (None, ("playing", None, None)), (1, ("finished", "rounds", 0))],
)
def test_changing_the_number_drops_no_round(owner, over, rounds, expected):
    match = ok(owner.patch(at(over), {"rules": {"rounds": rounds}}))
    assert (result(match), match["round_count"]) == (expected, 2)


def test_a_correction_or_a_removal_reopens_it(owner, over):
    level = ok(owner.put(at(over, "rounds/1/"), typed(10, 10)))
    assert result(level) == ("playing", None, None)
    won = ok(owner.put(at(over, "rounds/1/"), typed(10, 11)))
    assert result(won) == ("finished", "rounds", 1)
    assert ok(owner.delete(at(over, f"rounds/2/?version={won['version']}")))["status"] == "playing"


@pytest.mark.parametrize("rules", [{"rounds": 0}, {"rounds": 51}, {"high_ace": 4}, {"high_ace": 26}])
def test_limits(owner, rules):
    reply = owner.post("matches/", {"players": ["A", "B"], "rules": rules})
    assert ok(reply, 400)["errors"][0]["attr"] == f"rules.{next(iter(rules))}"
