import json
from pathlib import Path

import pytest

from accounts.services import users
from tests.client import Client, ok

CASES = json.loads((Path(__file__).parents[1] / "cases" / "play.json").read_text(encoding="utf-8"))["cases"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_play_case(db, case):
    players = [Client(users.create_guest()) for _ in case["position"]["hands"]]
    set_up = {"humans": len(players), "position": case["position"], "rules": case.get("rules", {})}
    game = ok(players[0].post("games/", set_up), 201)
    for player in players[1:]:
        ok(player.post("games/join/", {"code": game["join_code"]}))
    path = f"games/{game['id']}/"

    for step in case["steps"]:
        player = players[step["seat"]]
        before = ok(player.get(path))
        response = player.post(path + "actions/", {"actions": step["actions"]})
        if "error" in step:
            assert response.json()["errors"][0]["code"] == step["error"]
            assert ok(player.get(path)) == before
        else:
            ok(response)

    view = ok(players[0].get(path))
    seen = {**view, "hand": sorted(view["you"]["hand"])}
    if last := view["last_round"]:
        seen |= {"ended": last["ended"], "scores": [entry["score"] for entry in last["entries"]]}
    assert {key: seen[key] for key in case["expect"]} == case["expect"]
