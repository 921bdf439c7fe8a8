from accounts.services import clubs, users
from scoring.models import Match
from scoring.play.models import Game
from tests.accounts.pages import visitor
from tests.client import ok
from tests.play.helpers import DRAW, ONE_TURN, act, at, create, go_out, guest, join, sheet, start, view
from tests.scoring.helpers import column, listed, result, totals


def test_a_deleted_account_resigns_and_the_match_stays_while_a_player_does(owner, rival):
    game = go_out(owner, start(owner, rival, position=ONE_TURN))
    ok(owner.delete("me/"), 204)
    match = sheet(rival, game)
    assert result(match) == ("finished", "resigned", 1)
    assert (column(match["seats"], "name"), totals(match)) == (["Owner", "Rival"], [26, -4])
    assert len(ok(rival.get(at(game, "record/")))["rounds"]) == 1
    ok(rival.post(at(game, "rematch/")), 201)
    ok(rival.delete("me/"), 204)
    assert not Match.objects.exists()


def test_a_deleted_account_frees_its_seat_before_the_start(owner, rival, outsider):
    game = create(owner, humans=3)
    ok(join(rival, game))
    ok(owner.delete("me/"), 204)
    assert ok(join(outsider, game))["you"]["seat"] == 0
    assert ok(join(guest(), game))["status"] == "playing"


def test_bots_do_not_play_on_for_nobody(owner):
    create(owner, bots=["easy", "easy"])
    ok(owner.delete("me/"), 204)
    assert not Game.objects.exists()


def test_play_goes_on_when_the_club_is_deleted(owner, rival):
    game = start(owner, rival, position=ONE_TURN)
    ok(owner.delete(f"clubs/{owner.user.default_club_id}/"), 204)
    assert totals(go_out(owner, game)) == [26, -4]
    assert listed(owner) == listed(rival) == [game["match"]]
    assert column(sheet(owner, game)["seats"], "name") == ["Owner", "Rival"]


def test_a_guests_seat_is_brought_along(owner, outsider, game):
    users.take_over(owner.user, outsider.user)
    assert view(outsider, game) == game
    ok(act(outsider, game, DRAW))


def test_nobody_gets_two_seats_by_bringing_their_opponent_along(owner, rival, game):
    users.take_over(owner.user, rival.user)
    after = view(rival, game)
    assert (result(after), after["you"]["seat"]) == (("finished", "resigned", 1), 1)


def test_folding_a_club_keeps_its_games(owner, rival):
    game = start(owner, rival, position=ONE_TURN)
    home = clubs.create_club(owner.user).club
    assert visitor(owner).post(f"/clubs/{owner.user.default_club_id}/fold/", {"into": home.pk}).status_code == 302
    assert totals(go_out(owner, game)) == [26, -4]
    match = sheet(owner, game)
    assert (match["club"], match["seats"][0]["player"]) == (str(home.pk), str(home.players.get(user=owner.user).pk))
    assert listed(rival) == [game["match"]]
