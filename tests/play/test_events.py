from jsonschema import Draft4Validator

from scoring.play.api import moves
from tests.client import ok, schema
from tests.play.helpers import (
    CALL,
    CALLABLE,
    DRAW,
    ONE_TURN,
    POSITION,
    act,
    at,
    create,
    discard,
    events,
    go_out,
    join,
    let_bots_play,
    let_pass,
    meld,
    start,
    take,
    time_out,
    watcher,
)
from tests.scoring.helpers import column


def test_the_log_is_the_same_for_everyone(owner, rival, member, game):
    ok(act(owner, game, DRAW))
    ok(act(owner, game, meld("7S 7H 7D"), discard("KC")))
    log = events(owner, game)
    assert column(log, "type") == ["join", "join", "deal", "draw_stock", "meld", "discard"]
    assert column(log, "number") == [1, 2, 3, 4, 5, 6]
    assert column(log, "version") == [1, 2, 2, 3, 4, 4]
    for client in (rival, member, watcher(owner, game)):
        assert events(client, game) == log


def test_the_log_comes_in_pages(owner, game, monkeypatch):
    log = events(owner, game)
    monkeypatch.setattr(moves, "EVENTS_A_PAGE", 2)
    first = ok(owner.get(at(game, "events/")))
    second = ok(owner.get(first["next"]))
    assert (first["results"], second["results"], second["next"]) == (log[:2], log[2:], None)
    assert events(owner, game, 99) == []
    for junk in ("-1", "x", "9" * 30):
        ok(owner.get(at(game, f"events/?after={junk}")), 400)


def test_every_type_happens_and_has_its_own_schema(owner, rival):
    last_card = {**POSITION, "stock": "2D"}
    left = create(owner, humans=3)
    ok(join(rival, left))
    ok(rival.post(at(left, "resign/")))
    ok(owner.post(at(left, "start/"), {"bot": "easy"}))

    resumed = start(owner, rival, position=None, turn_seconds=60)
    time_out(resumed, 6)
    ok(rival.post(at(resumed, "resume/")))

    won = go_out(owner, start(owner, rival, position=ONE_TURN))
    ok(rival.post(at(won, "resign/")))
    ok(rival.post(at(won, "rematch/")), 201)

    shuffled = start(owner, rival, position=last_card, rules={"empty_stock": "reshuffle"}, turn_seconds=60)
    let_pass(shuffled, seconds=60)
    let_bots_play()

    passed = start(owner, rival, position=last_card, rules={"empty_stock": "continue"})
    ok(act(owner, passed, DRAW))
    ok(act(owner, passed, discard("KC")))
    ok(act(rival, passed, {"type": "pass"}))
    let_pass(passed, days=1)
    ok(owner.post(at(passed, "abandon/")))

    position = {**CALLABLE, "hands": ["3C 5C KC", "4S 9D"], "melds": [{"seat": 1, "cards": "2C JK 4C"}]}
    called = start(owner, rival, position=position, rules={"joker_swap": True, "call_rummy": True})
    ok(act(owner, called, take(), {"type": "swap_joker", "meld": 0, "card": "3C"}, discard("5C")))
    ok(act(rival, called, CALL))

    components = schema()["components"]
    seen = {"OtherEvent"}
    for event in (event for game in (left, resumed, won, shuffled, passed, called) for event in events(owner, game)):
        name = event["type"].title().replace("_", "") + "Event"
        Draft4Validator({**components["schemas"][name], "components": components}).validate(event)
        seen.add(name)
    assert seen == {name for name in components["schemas"] if name.endswith("Event")}
