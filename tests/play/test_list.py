from tests.client import ok
from tests.play.helpers import at, create, start
from tests.scoring.helpers import column


def test_the_list_holds_the_games_one_sits_in_newest_first(owner, member, rival, game):
    waiting = create(owner, humans=2)
    for client, query, games in (
        (owner, "", [waiting, game]),
        (owner, "?status=playing", [game]),
        (rival, "", [game]),
        (member, "", []),
    ):
        assert column(ok(client.get(f"games/{query}"))["results"], "id") == column(games, "id")


def test_the_list_takes_few_queries_however_long(owner, rival, django_assert_max_num_queries):
    for _ in range(4):
        game = start(owner, rival)
        ok(owner.post(at(game, "resign/")))
        ok(owner.post(at(game, "rematch/")), 201)
    with django_assert_max_num_queries(5):
        assert len(ok(owner.get("games/"))["results"]) == 8
