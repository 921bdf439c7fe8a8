import pytest

from tests.client import ok
from tests.imports.transfer import club_path, counts, people
from tests.play import helpers as games
from tests.scoring.helpers import at, column, play, start
from tests.stats.reading import of_club, of_player, pick

CARDS = [
    {"player": "Anne", "melded": ["7H 8H 9H"], "hand": ""},
    {"player": "Bruno", "melded": [], "hand": "KS 4"},
    {"player": "Chloé", "sat_out": True},
]
NOTHING = {"leaderboard": [], "records": {"best_round": None, "biggest_comeback": None, "shortest_match": None}}


@pytest.fixture
def season(owner):
    """Anne wins twice, Bruno once, one match is drawn, Anne wins again, and one is in play. Entered out of order."""
    days = {
        5: [(20, 10)],
        1: [(100, 300, 50), (200, -20, 50), (210, 0, 180)],
        3: [(-40, 250), (10, 260)],
        2: [(30, 5)],
        4: [(15, 15)],
    }
    for day, rounds in days.items():
        match = start(owner, len(rounds[0]), played_at=f"2024-03-0{day}")
        for scores in rounds:
            play(owner, match, *scores)
        ok(owner.post(at(match, "finish/")))
    ok(owner.post(at(start(owner), "rounds/"), {"entries": CARDS}), 201)


def test_a_season_counted_on_paper(owner, season):
    anne, bruno, chloe = (of_player(owner, name) for name in ("Anne", "Bruno", "Chloé"))
    overall = ("matches", "wins", "win_rate", "rounds", "points", "average_round", "best_round")
    assert pick(anne, *overall) == (5, 3, 0.6, 9, 569, 63.222, 210)
    assert pick(chloe, *overall) == (1, 0, 0, 3, 280, 93.333, 180)

    cards = ("rounds_with_cards", "went_out", "went_out_rate", "hand_points", "average_hand_points")
    assert [pick(each, *cards) for each in (anne, bruno, chloe)] == [
        (1, 1, 1, 0, 0),
        (1, 0, 0, 14, 14),
        (0, 0, None, 0, None),
    ]
    assert [pick(each, "current_streak", "longest_streak") for each in (anne, bruno)] == [(1, 2), (0, 1)]
    rivals = [pick(each, "name", "ahead", "behind", "level") for each in bruno["head_to_head"]]
    assert rivals == [("Anne", 1, 3, 1), ("Chloé", 0, 0, 1)]
    assert [point["played_at"][8:10] for point in anne["rating_history"]] == ["01", "02", "03", "04", "05"]
    assert anne["rating"] == anne["rating_history"][-1]["rating"] > bruno["rating"]

    club = of_club(owner)
    assert club["leaderboard"][0]["name"] == "Anne"
    assert {kind: pick(record, "name", "value") for kind, record in club["records"].items()} == {
        "best_round": ("Bruno", 300),
        "biggest_comeback": ("Anne", 200),
        "shortest_match": ("Bruno", 2),
    }


def test_before_any_round(owner, match):
    assert of_club(owner) == NOTHING
    assert pick(of_player(owner, "Anne"), "matches", "average_round", "rating", "head_to_head") == (0, None, None, [])


def test_going_out_on_a_typed_score_is_no_card_figure(owner):
    entries = [{"player": "Anne", "score": 30, "went_out": True}, {"player": "Bruno", "score": 5}]
    ok(owner.post(at(start(owner, 2), "rounds/"), {"entries": entries}), 201)
    assert pick(of_player(owner, "Anne"), "rounds", "went_out", "went_out_rate") == (1, 0, None)


def test_practice_counts_nowhere(owner):
    game = games.start(owner, position=games.ONE_TURN, bots=["easy"])
    games.go_out(owner, game)
    ok(owner.post(games.at(game, "resign/")))
    assert of_club(owner) == NOTHING
    assert pick(of_player(owner, "Owner"), "matches", "rounds") == (0, 0)


def test_bots_and_other_clubs_are_on_no_leaderboard(owner, outsider):
    game = games.start(owner, outsider, position=None, bots=["easy"])
    for client in (owner, outsider):
        ok(client.post(games.at(game, "resign/")))
    assert [pick(row, "name", "matches", "wins") for row in of_club(owner)["leaderboard"]] == [("Owner", 1, 0)]
    assert of_player(owner, "Owner")["head_to_head"] == []


def test_queries_do_not_follow_the_history(owner, django_assert_max_num_queries):
    rows = [f"{match},{','.join(str((match + seat) % 7 * 20 - 30) for seat in range(8))}" for match in range(1, 31)]
    assert counts(owner, "\n".join(["Match,Al,Bo,Cy,Di,Ed,Flo,Gus,Hal", *rows]), last_row="round") == (30, 0)
    for path in (club_path(owner, "stats/"), f"players/{people(owner)['Al']}/stats/", club_path(owner, "export.json")):
        with django_assert_max_num_queries(15):
            ok(owner.get(path))
    assert column(of_club(owner)["leaderboard"], "matches") == [30] * 8
