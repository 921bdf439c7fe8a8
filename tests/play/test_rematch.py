from tests.client import ok, refused
from tests.play.helpers import at, start, view, watcher
from tests.scoring.helpers import column


def test_a_rematch_has_the_same_set_up_and_the_others_join_it(owner, rival):
    game = start(owner, rival, rules={"target": 300}, turn_seconds=60)
    link = watcher(owner, game)
    refused(owner.post(at(game, "rematch/")), 409, "game_not_finished")
    ok(rival.post(at(game, "resign/")))
    new = ok(owner.post(at(game, "rematch/")), 201)
    assert (new["status"], new["rules"], new["turn_seconds"], new["practice"]) == ("waiting", game["rules"], 60, True)
    assert ok(owner.post(at(game, "rematch/"))) == new
    assert view(rival, game)["rematch"] == new["id"]
    joined = ok(rival.post(at(game, "rematch/")))
    assert (joined["id"], joined["status"]) == (new["id"], "playing")
    assert view(link, new)["you"] is None


def test_a_stand_in_gives_the_seat_back(owner, rival):
    game = start(owner, rival, bots=["easy"], position=None)
    for client in (owner, rival):
        ok(client.post(at(game, "resign/")))
    assert column(ok(rival.post(at(game, "rematch/")), 201)["seats"], "bot") == [None, None, "easy"]


def test_a_rematch_that_everyone_left_can_be_opened_again(owner, rival, game):
    ok(rival.post(at(game, "resign/")))
    first = ok(owner.post(at(game, "rematch/")), 201)
    ok(owner.post(at(first, "resign/")))
    assert view(rival, game)["rematch"] is None
    assert ok(rival.post(at(game, "rematch/")), 201)["id"] != first["id"]
