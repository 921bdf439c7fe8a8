"""The figures of finished matches are stored, and those of matches in play are added to them."""

from scoring.models import Ratings
from scoring.stats import club_summary, counted
from tests.client import ok
from tests.scoring.helpers import at, play, start
from tests.stats.reading import of_club, pick


def test_a_round_in_play_counts_without_a_rebuild(owner, monkeypatch):
    play(owner, start(owner, 2), 500, 10)
    of_club(owner)
    monkeypatch.delattr(counted, "finished")
    play(owner, start(owner, 2), 600, 600)
    stats = of_club(owner)
    assert pick(stats["leaderboard"][0], "matches", "rounds", "points", "best_round") == (1, 2, 1100, 600)
    assert stats["records"]["best_round"]["value"] == 600


def test_a_match_that_ends_during_a_read_counts_once(owner, monkeypatch):
    match = play(owner, start(owner, 2), 50, 10)
    in_play = counted.in_play

    def finish_first(club_id):
        ok(owner.post(at(match, "finish/")))
        return in_play(club_id)

    monkeypatch.setattr(counted, "in_play", finish_first)
    assert pick(of_club(owner)["leaderboard"][0], "matches", "rounds", "points") == (1, 1, 50)


def test_what_an_older_version_stored_is_rebuilt(owner):
    play(owner, start(owner, 2), 500, 10)
    before = of_club(owner)
    Ratings.objects.update(summary={}, history={"format": 1, "players": {}})
    assert of_club(owner) == before
    assert Ratings.objects.get().summary["format"] == club_summary.FORMAT
