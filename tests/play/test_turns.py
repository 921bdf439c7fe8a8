"""The list of an account's games in which it is their turn, and its version."""

from rami.live import notifications
from scoring.play.queries.turns import topics
from tests.client import ok
from tests.play.helpers import DRAW, THREE_HANDS, act, at, create, discard, guest, join, start
from tests.scoring.helpers import column


def turns(client, query=""):
    return ok(client.get(f"turns/{query}"))


def test_it_lists_the_games_that_wait_on_the_caller(owner, rival, member):
    timed, theirs, over = start(owner, rival, turn_seconds=60), start(rival, owner), start(owner, rival)
    create(owner, humans=2)
    ok(rival.post(at(over, "resign/")))
    assert turns(owner)["games"] == [{key: timed[key] for key in ("id", "version", "deadline")}]
    assert (column(turns(rival)["games"], "id"), turns(member)["games"]) == ([theirs["id"]], [])


def test_the_version_rises_when_the_list_changes_and_only_then(owner, rival):
    third = guest("Third")
    game = start(owner, rival, third, position=THREE_HANDS)
    seen = [turns(third)]
    for client, card in ((owner, "KC"), (rival, "4S"), (third, "5S")):
        for action in (DRAW, discard(card)):
            ok(act(client, game, action))
            seen.append(turns(third))
    assert [len(each["games"]) for each in seen] == [0, 0, 0, 0, 1, 1, 0]
    assert column(seen, "version") == [1, 1, 1, 1, 2, 3, 4]


def test_a_seat_that_has_resigned_has_no_turn(owner, rival):
    game = start(owner, rival, guest("Third"), position=THREE_HANDS)
    ok(owner.post(at(game, "resign/")))
    assert turns(owner)["games"] == []


def test_those_invited_to_a_rematch_are_woken_when_it_begins_without_them(owner, rival, game, monkeypatch):
    ok(owner.post(at(game, "resign/")))
    rematch, announced = ok(owner.post(at(game, "rematch/")), 201), []
    monkeypatch.setattr(notifications, "announce", lambda *topics: announced.extend(topics))
    ok(owner.post(at(rematch, "start/"), {"bot": "easy"}))
    assert set(topics([owner.user.pk, rival.user.pk])) <= set(announced)


def test_a_page_also_hears_of_seats_other_peoples_turns_and_rematches(owner, rival):
    third, versions = guest("Third"), []

    def has_risen():
        versions.append(turns(third, "?follow=games")["version"])
        return versions[-1] > max(versions[:-1], default=0)

    game = create(owner, humans=3, position=THREE_HANDS)
    assert has_risen()
    for client in (rival, third):
        ok(join(client, game))
    assert has_risen()
    ok(act(owner, game, DRAW))
    assert not has_risen()
    ok(act(owner, game, discard("KC")))
    assert has_risen()
    for client in (owner, rival):
        ok(client.post(at(game, "resign/")))
        assert has_risen()
    ok(owner.post(at(game, "rematch/")), 201)
    assert has_risen()
