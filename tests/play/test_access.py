import pytest
from django.db import transaction

from scoring.play.models import Game
from tests.client import schema
from tests.play.helpers import (
    DRAW,
    watcher,
)

# The status for a seated player, a member of their club, a watch link, an outsider and nobody.
ROUTES = {
    "GET games/": (200, 200, 401, 200, 401),
    "POST games/": (201, 201, 401, 201, 401),
    "POST games/join/": (200, 409, 401, 409, 401),
    "GET games/{id}/": (200, 200, 200, 404, 401),
    "GET games/{id}/events/": (200, 200, 200, 404, 401),
    "GET games/{id}/record/": (200, 200, 200, 404, 401),
    "GET games/{id}/rounds/{number}/": (404, 404, 404, 404, 401),  # the round in play is nobody's to see
    "GET games/{id}/rounds/{number}/review/": (404, 403, 403, 404, 401),
    "GET games/{id}/hint/": (409, 403, 403, 404, 401),
    "GET turns/": (200, 200, 401, 200, 401),
    "POST games/{id}/plays/": (200, 200, 200, 404, 401),
    "POST games/{id}/actions/": (200, 403, 403, 404, 401),
    "POST games/{id}/start/": (409, 403, 403, 404, 401),
    "POST games/{id}/resume/": (200, 403, 403, 404, 401),
    "POST games/{id}/resign/": (200, 403, 403, 404, 401),
    "POST games/{id}/abandon/": (409, 403, 403, 404, 401),
    "POST games/{id}/rematch/": (409, 403, 403, 404, 401),
}


def test_the_table_has_every_route():
    assert set(ROUTES) == {
        f"{method.upper()} {path.removeprefix('/api/v1/')}"
        for path, methods in schema()["paths"].items()
        for method in methods
        if path.startswith(("/api/v1/games/", "/api/v1/turns/"))
    }


def send(client, route, game):
    method, path = route.split()
    path = path.replace("{id}", game["id"]).replace("{number}", "1")
    bodies = {
        "POST games/": lambda: {"humans": 2},
        "POST games/join/": lambda: {"code": Game.objects.get().join_code},
        "POST games/{id}/plays/": lambda: {"cards": ["7S"]},
        "POST games/{id}/actions/": lambda: {"actions": [DRAW]},
    }
    with transaction.atomic():
        response = client.get(path) if method == "GET" else client.post(path, bodies.get(route, dict)())
        transaction.set_rollback(True)
    return response.status_code


@pytest.mark.parametrize("route", ROUTES)
def test_who_may_use_a_route(owner, member, outsider, anonymous, game, route):
    callers = owner, member, watcher(owner, game), outsider, anonymous
    assert tuple(send(client, route, game) for client in callers) == ROUTES[route]


def test_a_table_match_is_not_a_game(owner, match):
    assert {send(owner, route, match) for route in ROUTES if "{id}" in route} == {404}
