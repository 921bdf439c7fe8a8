from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from tests.client import Client, ok
from tests.play.helpers import (
    CALL,
    CALLABLE,
    DRAW,
    act,
    at,
    create,
    discard,
    guest,
    start,
    story,
    take,
    view,
)
from tests.scoring.helpers import new_id

pytestmark = pytest.mark.django_db(transaction=True)


def together(*requests):
    """The statuses of requests sent at once, each on its own database connection."""
    barrier = Barrier(len(requests))

    def send(request):
        client, path, body = request
        try:
            barrier.wait()
            return client.post(path, body).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        return sorted(pool.map(send, requests))


@pytest.mark.parametrize(("second", "statuses"), [(take(), [200, 409]), (DRAW, [200, 200])])
def test_one_move_wins_a_version(owner, game, second, statuses):
    bodies = [{"actions": [action], "version": game["version"]} for action in (DRAW, second)]
    assert together(*((Client(owner.user), at(game, "actions/"), body) for body in bodies)) == statuses
    after = view(owner, game)
    assert (after["version"], len(after["you"]["hand"])) == (game["version"] + 1, 5)


@pytest.mark.parametrize(("versioned", "refusal"), [(True, 409), (False, 400)])
def test_one_of_three_callers_wins(owner, versioned, refusal):
    callers = [guest(name) for name in "ABC"]
    game = start(owner, *callers, position=CALLABLE, rules={"call_rummy": True})
    ok(act(owner, game, DRAW))
    game = ok(act(owner, game, discard("5C")))
    body = {"actions": [CALL]} | ({"version": game["version"]} if versioned else {})
    assert together(*((caller, at(game, "actions/"), body) for caller in callers)) == [200, refusal, refusal]
    after = view(owner, game)
    assert story(owner, game) == [(after["turn"], "call_rummy"), (after["turn"], "lay_off")]
    assert [seat["hand_size"] for seat in after["seats"]] == [seat["hand_size"] for seat in game["seats"]]


def test_one_person_gets_the_last_seat(owner, rival, outsider):
    body = {"code": create(owner, humans=2)["join_code"]}
    assert together((rival, "games/join/", body), (outsider, "games/join/", body)) == [200, 409]


def test_a_retry_that_catches_up_opens_one_game(owner):
    body = {"humans": 2, "id": new_id()}
    assert together((owner, "games/", body), (Client(owner.user), "games/", body)) == [200, 201]


def test_two_who_ask_for_a_rematch_meet_in_it(owner, rival, game):
    ok(owner.post(at(game, "resign/")))
    assert together(*((client, at(game, "rematch/"), {}) for client in (owner, rival))) == [200, 201]
    assert view(rival, {"id": view(owner, game)["rematch"]})["status"] == "playing"
