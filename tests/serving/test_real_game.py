"""The figures are those of a real 15-round game that a family published."""

import csv

from tests.server import ROOT


def test_a_real_game_is_won_by_the_third_player_and_survives_a_restart(server):
    names, *rounds = csv.reader((ROOT / "tests/cases/family-to-500.csv").read_text(encoding="utf-8").splitlines())
    token = server.guest()
    match = server.api("POST", "matches/", {"players": names}, token=token)
    path = f"matches/{match['id']}/"
    for scores in rounds:
        assert match["status"] == "playing"
        entries = [{"player": name, "score": int(score)} for name, score in zip(names, scores, strict=True)]
        match = server.api("POST", f"{path}rounds/", {"entries": entries}, token=token)

    assert [seat["total"] for seat in match["seats"]] == [475, 480, 510]
    assert (match["status"], match["ended"], match["winner"], len(match["rounds"])) == ("finished", "target", 2, 15)

    key = (server.data_dir / "secret_key").read_text()
    status = server.stop()
    errors = server.errors
    server.start()
    assert (status, errors) == (0, "")
    assert server.api("GET", path, token=token) == match
    assert (server.data_dir / "secret_key").read_text() == key
