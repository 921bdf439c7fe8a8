import pytest

from rami import engine
from rami.bots import easy
from rami.engine import writing
from scoring.play.models import Game
from tests.client import ok, refused
from tests.play.helpers import (
    DRAW,
    ONE_TURN,
    act,
    at,
    create,
    fix_the_deals,
    go_out,
    let_bots_play,
    sheet,
    start,
    stored,
    view,
)
from tests.scoring.helpers import column, result, totals, typed


def replay(row, deal, players):
    round_ = engine.deal(row.match.rules, players, deal.dealer, deal.secret)
    for move in row.moves.filter(round_number=deal.number).order_by("version"):
        for action in move.actions:
            round_ = engine.step(round_, move.seat, writing.read_action(action))
    return round_


@pytest.mark.parametrize(
    ("bots", "rules"),
    [(1, {}), (2, {"unnamed_jokers": True, "no_throw_back": True, "empty_stock": "reshuffle"})],
)
def test_a_game_is_played_to_its_target(owner, monkeypatch, bots, rules):
    fix_the_deals(monkeypatch)
    game = create(owner, bots=["easy"] * bots, rules={"target": 150, **rules})
    for _ in range(500):
        let_bots_play()
        row = Game.objects.get()
        if row.status == "finished":
            break
        ok(act(owner, game, writing.write_action(easy.choose(row.read_round().view(0)))))

    game, match = view(owner, game), sheet(owner, game)
    assert result(match) == result(game) == ("finished", "target", totals(match).index(max(totals(match))))
    assert max(totals(game)) >= 150
    assert totals(game) == totals(match)
    assert game["last_round"]["entries"] == match["rounds"][-1]["entries"]
    assert column(match["rounds"], "dealer") == [(bots + n) % (bots + 1) for n in range(game["round"])]
    replayed = [replay(row, deal, bots + 1) for deal in row.deals.order_by("number")]
    assert writing.write_round(replayed[-1]) == row.state
    scores = [[each.score for each in engine.scores(round_)] for round_ in replayed]
    assert scores == [column(line["entries"], "score") for line in match["rounds"]]
    assert scores == column(ok(owner.get(at(game, "record/")))["rounds"], "scores")
    refused(act(owner, game, DRAW), 409, "game_not_playing")


def test_a_finished_round_is_on_the_sheet_with_its_cards(owner, rival):
    game = go_out(owner, start(owner, rival, position=ONE_TURN))
    assert (game["round"], game["dealer"], game["turn"], game["last_round"]["ended"]) == (2, 0, 1, "went_out")
    entries = sheet(rival, game)["rounds"][0]["entries"]
    assert [(each["score"], each["went_out"], sorted(each["hand"])) for each in entries] == [
        (26, True, []),
        (-4, False, ["4S", "9D"]),
    ]


def test_only_its_game_writes_a_digital_match(owner, rival):
    game = go_out(owner, start(owner, rival, position=ONE_TURN))
    path = f"matches/{game['match']}/"
    before = stored()
    for response in (
        owner.post(path + "rounds/", typed(1, 2)),
        owner.put(path + "rounds/1/", typed(1, 2)),
        owner.delete(f"{path}rounds/1/?version={sheet(owner, game)['version']}"),
        owner.post(path + "seats/", {"player": "Zoé"}),
        owner.patch(path + "seats/0/", {"starting_score": 400}),
        owner.patch(path, {"rules": {"target": 100}}),
        owner.post(path + "links/", {"kind": "score"}),
        owner.delete(path),
        *(owner.post(f"{path}{verb}/") for verb in ("finish", "reopen", "rematch", "restore")),
    ):
        refused(response, 409, "digital_match")
    assert stored() == before
    assert ok(owner.patch(path, {"note": "Close"}))["note"] == "Close"
