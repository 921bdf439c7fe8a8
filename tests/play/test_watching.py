from rami.live.views import CAN_HOLD, HOLD_HEADER
from tests.client import ok, refused
from tests.play.helpers import DRAW, act, at, create, view, watcher


def test_watchers_get_the_public_view(owner, member, game):
    public = {**game, "you": None, "legal_actions": []}
    assert view(watcher(owner, game), game) == view(member, game) == public


def test_watchers_do_not_get_the_join_code(owner, member):
    game = create(owner, humans=2)
    assert view(watcher(owner, game), game)["join_code"] is view(member, game)["join_code"] is None


def test_a_link_is_for_one_game_until_it_is_revoked(owner, game):
    link = watcher(owner, game)
    refused(link.get(at(create(owner, humans=2))), 404, "not_found")
    links = f"matches/{game['match']}/links/"
    ok(owner.delete(f"{links}{ok(owner.get(links))['results'][0]['id']}/"), 204)
    refused(link.get(at(game)), 401, "authentication_failed")


def test_news_that_is_there_comes_at_once(owner, rival, game):
    def wait():
        # Without the gateway's mark, no reply is ever held.
        return rival.get(at(game, f"?after={game['version']}&wait=30"), **{"asgi.scope": {CAN_HOLD: True}})

    assert HOLD_HEADER in wait()
    ok(act(owner, game, DRAW))
    reply = wait()
    assert (ok(reply)["version"], HOLD_HEADER in reply) == (game["version"] + 1, False)
