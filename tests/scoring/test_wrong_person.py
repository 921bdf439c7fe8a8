"""Giving a seat to another player."""

from tests.client import ok, refused
from tests.scoring.helpers import at, column, play, start, stored, totals
from tests.stats.reading import of_player, pick


def give(client, match, player):
    return client.patch(at(match, "seats/0/"), {"player": player})


def test_the_rounds_statistics_and_rating_go_with_the_seat(owner, match):
    other = start(owner)
    play(owner, match, 500, 2, 3)
    figures = ("wins", "best_round", "rating")
    won = pick(of_player(owner, "Anne"), *figures)
    given = ok(give(owner, match, "Zoé"))
    assert (column(given["seats"], "name"), totals(given)) == (["Zoé", "Bruno", "Chloé"], [500, 2, 3])
    assert pick(of_player(owner, "Zoé"), *figures) == won
    assert pick(of_player(owner, "Anne"), "wins", "best_round") == (0, None)
    assert ok(owner.get(at(other))) == other


def test_a_repeat_by_name_or_id_changes_nothing(owner, match):
    given = ok(give(owner, match, "Zoé"))
    assert ok(give(owner, match, "zoé")) == ok(give(owner, match, given["seats"][0]["player"])) == given


def test_nobody_gets_two_seats_or_another_clubs_player(owner, outsider, match):
    ok(owner.delete(at(match, "seats/1/")))
    stranger = start(outsider)["seats"][0]["player"]
    before = stored()
    assert refused(give(owner, match, "bruno"), 409, "already_seated")["meta"]["seat"] == 1
    refused(give(owner, match, stranger), 400, "unknown_player")
    assert stored() == before
