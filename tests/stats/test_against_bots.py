from scoring.models import Match
from scoring.services.recount import settle
from tests.client import ok
from tests.forms import browser
from tests.play import helpers as games
from tests.stats.reading import pick

SETS = ["KS KH KD", "9S 9H 9C", "JS JH JD", "10S 10H 10D"]


def test_each_level_at_the_table_counts_once(owner):
    for bots in (["easy"], ["easy", "hard", "hard"]):
        ok(owner.post(games.at(games.create(owner, bots=bots), "resign/")))
    won = games.create(
        owner,
        bots=["easy"],
        position=games.POSITION | {"hands": [" ".join(SETS), "4S 9D"], "stock": "2D 5H 6D"},
        rules={"target": 100},
    )
    games.create(owner, bots=["medium"])
    ok(games.act(owner, won, games.take(), *map(games.meld, SETS), games.discard("QH")))
    player = ok(owner.get("players/"))["results"][0]["id"]

    def record(query=""):
        found = ok(owner.get(f"players/{player}/stats/{query}"))["against_bots"]
        return [pick(each, "bot", "matches", "wins") for each in found]

    assert record() == [("easy", 2, 0), ("medium", 0, 0), ("hard", 1, 0)]
    # A set position is the only quick way to beat a bot, and makes it a practice game.
    Match.objects.update(practice=False)
    settle(Match.objects.get(pk=won["id"]))
    assert record() == [("easy", 3, 1), ("medium", 0, 0), ("hard", 1, 0)]
    assert record("?until=2020-01-01") == [("easy", 0, 0), ("medium", 0, 0), ("hard", 0, 0)]
    assert "Easy bot</th><td>3</td><td>1</td>" in browser(owner).get(f"/players/{player}/").text


def test_a_bot_that_stands_in_is_no_opponent_and_a_guests_period_has_the_game(owner, member, outsider):
    game = games.start(owner, outsider, member, position=None)
    for client in (outsider, owner):
        ok(client.post(games.at(game, "resign/")))
    for client in (owner, outsider):
        player = next(
            each["id"] for each in ok(client.get("players/"))["results"] if each["user"] == str(client.user.pk)
        )
        stats = ok(client.get(f"players/{player}/stats/"))
        assert (stats["matches"], [each["matches"] for each in stats["against_bots"]]) == (1, [0, 0, 0])
        assert ok(client.get(f"players/{player}/stats/?since=2020-01-01")) == stats
