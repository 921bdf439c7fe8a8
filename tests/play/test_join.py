from tests.client import ok, refused
from tests.play.helpers import create, guest, join, sheet, start
from tests.scoring.helpers import column, listed


def test_people_sit_in_order_before_the_bots_and_joining_twice_changes_nothing(owner, rival, outsider):
    game = create(owner, humans=3, bots=["easy"])
    for seat, client, status in ((1, rival, "waiting"), (2, outsider, "playing")):
        joined = ok(join(client, game))
        assert (joined["you"]["seat"], joined["status"]) == (seat, status)
        assert ok(join(client, game)) == joined
    refused(join(guest(), game), 409, "game_full")


def test_a_code_may_be_typed_loosely_but_not_wrongly(owner, rival):
    code = create(owner, humans=2)["join_code"]
    for wrong in (code[:-1], code + "2", "-", "%"):
        refused(rival.post("games/join/", {"code": wrong}), 404, "not_found")
    assert ok(rival.post("games/join/", {"code": f" {code[:6]}-{code[6:]} ".lower()}))["you"]["seat"] == 1


def test_a_joiner_gets_the_match_and_nothing_else_of_the_club(owner, rival, match, game):
    assert listed(rival) == [game["match"]]
    assert column(ok(rival.get("players/"))["results"], "name") == ["Rival"]
    ours, theirs = sheet(owner, game), sheet(rival, game)
    for path in (f"matches/{match['id']}/", f"clubs/{ours['club']}/", f"players/{ours['seats'][0]['player']}/"):
        refused(rival.get(path), 404, "not_found")
    assert (ours["club"], theirs["club"]) == (match["club"], None)
    assert [player is None for player in column(ours["seats"], "player")] == [False, True]
    assert [player is None for player in column(theirs["seats"], "player")] == [True, False]


def test_a_stranger_is_not_taken_for_a_namesake(owner, match):
    game = start(owner, guest("Anne"))
    assert sheet(owner, game)["seats"][1]["player"] is None
    assert listed(owner, f"player={match['seats'][0]['player']}") == [match["id"]]


def test_namesakes_in_one_club_are_two_players(owner, member):
    ok(member.patch("me/", {"name": "Owner"}))
    seats = sheet(owner, start(owner, member))["seats"]
    assert column(seats, "name") == ["Owner", "Owner (2)"]
    assert len(set(column(seats, "player")) - {None}) == 2
