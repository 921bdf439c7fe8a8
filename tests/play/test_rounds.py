from tests.client import ok, refused
from tests.play.helpers import ONE_TURN, at, events, go_out, sheet, start, time_out, view, watcher


def test_a_finished_round_is_retraced(owner, rival):
    game = start(owner, rival, position=ONE_TURN)
    go_out(owner, game)
    round_ = ok(watcher(owner, game).get(at(game, "rounds/1/")))
    steps = round_["steps"]
    assert (round_["number"], round_["dealer"], round_["ended"]) == (1, 1, "went_out")
    assert round_["entries"] == sheet(owner, game)["rounds"][0]["entries"]
    kinds = [[event["type"] for event in step["events"]] for step in steps]
    assert kinds == [["deal"], ["draw_discard"], ["meld"], ["lay_off"], ["discard", "round_end"]]
    assert steps[0]["hands"] == [game["you"]["hand"], ["4S", "9D"]]
    for field in ("turn", "melds", "discard_pile", "stock_size"):
        assert steps[0][field] == game[field]
    assert [step["melded_points"] for step in steps] == [[0, 9], [0, 9], [21, 9], [26, 9], [26, 9]]
    assert steps[-1]["hands"] == [[], ["4S", "9D"]]


def test_the_steps_hold_the_whole_log_of_the_round(owner):
    game = start(owner, bots=["easy"], turn_seconds=30, rules={"empty_stock": "reshuffle"})
    for _ in range(40):
        if view(owner, game)["last_round"]:
            break
        ok(owner.post(at(game, "resume/")))
        time_out(game)
    told = [event for step in ok(owner.get(at(game, "rounds/1/")))["steps"] for event in step["events"]]
    assert told == [event for event in events(owner, game) if event["round"] == 1]
    assert {"timeout", "reshuffle"} <= {event["type"] for event in told}


def test_an_unfinished_round_stays_hidden(owner, rival):
    game = start(owner, rival, position=ONE_TURN)
    refused(owner.get(at(game, "rounds/1/")), 404, "not_found")
    go_out(owner, game)
    ok(rival.post(at(game, "resign/")))
    for number in (0, 2, 3, 10**30):
        refused(owner.get(at(game, f"rounds/{number}/")), 404, "not_found")
