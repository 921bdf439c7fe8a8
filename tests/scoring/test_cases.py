import json
from pathlib import Path

import pytest

from tests.client import ok, refused

CASES = json.loads((Path(__file__).parents[1] / "cases" / "scoring.json").read_text(encoding="utf-8"))["cases"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_scoring_case(anonymous, case):
    response = anonymous.post("score/", case["request"])
    if "error" in case:
        refused(response, 400, case["error"])
    else:
        assert [entry["score"] for entry in ok(response)["entries"]] == case["scores"]
