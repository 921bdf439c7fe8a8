from rami.engine import deck
from tests.client import ok
from tests.play.helpers import DRAW, ONE_TURN, act, at, create, go_out, start, view
from tests.scoring.helpers import column


def test_a_round_is_recorded_only_once_it_is_over(owner, rival):
    game = start(owner, rival, position=ONE_TURN)
    assert ok(rival.get(at(game, "record/")))["rounds"] == []
    go_out(owner, game)
    ok(act(rival, game, DRAW))
    (first,) = ok(rival.get(at(game, "record/")))["rounds"]
    assert deck.commitment(first["secret"]) == game["shuffle_commitment"] != view(owner, game)["shuffle_commitment"]
    assert first["deal"]["stock"] == ONE_TURN["stock"].split()
    assert column(first["actions"], "type") == ["draw_discard", "meld", "lay_off", "discard"]
    assert first["scores"] == [26, -4]


def test_a_game_that_has_not_started_has_an_empty_record(owner):
    assert ok(owner.get(at(create(owner, humans=2), "record/")))["rounds"] == []
