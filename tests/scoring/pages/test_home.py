import re

import pytest

from accounts.models import User
from rami.rules import PRESETS, Rules
from scoring.models import Match
from tests.client import ok
from tests.forms import browser, double_tap, filled


def form(*players, rules=PRESETS["rami500"], **more):
    options = {option: value for option, value in rules.options().items() if value not in (None, False) or value == 0}
    return {"player": list(players), **options, **more}


def test_a_first_match_makes_a_guest_who_lasts(client, db):
    board = client.post("/", form("Anne", " ", "Bruno"), follow=True)
    assert [seat["name"] for seat in board.context["page"]["match"]["seats"]] == ["Anne", "Bruno"]
    assert User.objects.get().is_guest
    assert client.cookies["rami_session"]["max-age"] == 365 * 24 * 3600
    assert list(client.get("/").context["playing"]) == [Match.objects.get()]


@pytest.mark.parametrize(
    ("players", "message"),
    [(["Anne"], "at least 2 players"), (["Anne", "anne"], "Anne is named twice"), (["Anne", "x" * 41], "at most 40")],
)
def test_a_refused_match_keeps_the_names_and_leaves_no_guest(client, db, players, message):
    page = client.post("/", form(*players)).text
    assert message in page
    assert f'value="{players[-1]}"' in page
    assert not User.objects.exists()


@pytest.mark.parametrize("is_new", [True, False])
def test_a_double_tap_starts_one_match(owner, is_new):
    phone = browser(None if is_new else owner)
    board = double_tap(phone, filled(phone, "/", **form("Anne", "Bruno"))).url
    assert phone.get(board).status_code == 200
    assert (Match.objects.count(), User.objects.count()) == (1, 1 + is_new)


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(target=300, decks=2, hand_size=9, joker_value=0)])
def test_the_clubs_last_rules_are_preselected(phone, rules):
    phone.post("/", form("Anne", "Bruno", rules=rules))
    assert Match.objects.get().rules == rules
    assert phone.get("/").context["rules_form"].initial == rules.options()


def test_after_an_error_the_summary_is_that_of_the_form(phone):
    phone.post("/", form("Anne", "Bruno", rules=Rules(target=1000)))
    sent = form("Anne", "ANNE", rules=Rules(target=300))
    assert re.search(r'id="rules-summary">[^<]*\b300<', phone.post("/", sent).text)
    assert 'id="rules-summary" hidden' in phone.post("/", sent | {"target": 3}).text


def test_only_an_empty_home_page_points_to_recovery(phone, owner):
    assert "rami recover" in phone.get("/").text
    ok(owner.post("matches/", {"players": ["Anne", "Bruno"]}), 201)
    assert "rami recover" not in phone.get("/").text


def test_the_home_page_takes_no_more_queries_with_more_history(phone, owner, django_assert_max_num_queries):
    for number in range(12):
        match = ok(owner.post("matches/", {"players": [f"Player {number}", "Zoé"]}), 201)
        if number % 2:
            ok(owner.post(f"matches/{match['id']}/finish/"))
    with django_assert_max_num_queries(15):
        page = phone.get("/")
    assert page.context["known_players"][0]["name"] == "Zoé"
