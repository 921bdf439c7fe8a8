import pytest

from rami.web import rate_limits
from tests.client import ok, refused
from tests.play.browsing import spent
from tests.play.helpers import DRAW, THREE_HANDS, act, at, create, events, guest, join, sheet, view
from tests.scoring.helpers import column


def begin(client, game, **body):
    return client.post(at(game, "start/"), body)


def test_free_seats_go_to_bots(owner, rival):
    game = create(owner, humans=3, bots=["hard"])
    ok(join(rival, game))
    after = ok(begin(rival, game, bot="medium"))
    assert (after["status"], after["you"]["seat"], after["join_code"]) == ("playing", 1, None)
    assert column(after["seats"], "name") == ["Owner", "Rival", "Medium bot 1", "Hard bot 2"]
    refused(begin(owner, game), 409, "game_not_waiting")
    refused(join(guest(), game), 409, "game_full")


def test_free_seats_are_dropped_and_the_others_close_up(owner, rival, outsider):
    game = create(owner, humans=4, bots=["easy"])
    for client in (rival, outsider):
        ok(join(client, game))
    ok(owner.post(at(game, "resign/")))
    after = ok(begin(outsider, game))
    assert column(after["seats"], "name") == column(sheet(rival, game)["seats"], "name")
    assert column(after["seats"], "name") == ["Rival", outsider.user.name, "Easy bot"]
    assert (after["you"]["seat"], after["dealer"], after["turn"]) == (1, 2, 0)
    started = events(rival, game)[-2]
    assert (started["type"], started["seat"], started["dropped"]) == ("start", 1, [0, 3])
    ok(act(rival, game, DRAW))


def test_a_dropped_seat_takes_its_practice_cards_with_it(owner):
    game = create(owner, humans=2, bots=["easy"], position=THREE_HANDS)
    after = ok(begin(owner, game))
    assert (column(after["seats"], "hand_size"), after["melds"]) == ([4, 2], [])


def test_a_bot_in_the_hosts_seat_is_there_in_the_rematch(owner, rival):
    game = create(owner, humans=3)
    ok(join(rival, game))
    ok(owner.post(at(game, "resign/")))
    ok(begin(rival, game, bot="hard"))
    ok(rival.post(at(game, "resign/")))
    again = ok(rival.post(at(game, "rematch/")), 201)
    assert (again["status"], column(again["seats"], "bot")) == ("playing", [None, "hard", "hard"])


def test_a_start_that_cannot_be_changes_nothing(owner, member, settings, monkeypatch):
    alone = create(owner, humans=2)
    refused(begin(owner, alone), 400, "too_few_players")
    refused(begin(member, alone, bot="easy"), 403, "permission_denied")
    # Five players have two decks, and four only one.
    crowded = create(owner, humans=2, bots=["easy"] * 3, rules={"hand_size": 13})
    refused(begin(owner, crowded), 400, "deal_does_not_fit")
    spent(settings, monkeypatch, rate_limits.BOT_GAMES, left=0)
    assert begin(owner, alone, bot="easy").status_code == 429
    assert (view(owner, alone), view(owner, crowded)) == (alone, crowded)


@pytest.mark.parametrize(
    ("bots", "names"), [(["medium"], ["Medium bot"]), (["easy", "easy"], ["Easy bot 1", "Easy bot 2"])]
)
def test_bots_are_numbered_among_themselves(owner, bots, names):
    assert column(create(owner, humans=2, bots=bots)["seats"][2:], "name") == names
