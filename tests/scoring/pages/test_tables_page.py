import pytest

from scoring.services import tables
from tests.client import ok
from tests.forms import RULES, browser, double_tap, filled
from tests.scoring.helpers import at, column, start, stored


@pytest.fixture
def page(owner):
    return f"/clubs/{owner.user.default_club_id}/tables/"


@pytest.fixture
def here(owner):
    return [ok(owner.post("players/", {"name": f"Player {number}"}), 201)["id"] for number in range(11)]


def drawn(client):
    return ok(client.get("matches/"))["results"][::-1]


def ticked(response):
    return {str(player.pk) for player, is_ticked in response.context["people"] if is_ticked}


@pytest.mark.parametrize("count", range(tables.SMALLEST, tables.MOST_PEOPLE + 1))
def test_everyone_gets_one_seat_at_a_table_of_three_to_five(count):
    found = tables.share_out(list(range(count)))
    sizes = [len(table) for table in found]
    assert sorted(seat for table in found for seat in table) == list(range(count))
    assert 3 <= min(sizes) <= max(sizes) <= min(5, min(sizes) + 1)
    assert count % 4 or set(sizes) == {4}


def test_a_double_tap_starts_one_match_for_each_table(owner, page, here):
    phone = browser(owner)
    double_tap(phone, filled(phone, page, here=here, **RULES | {"target": 300}))
    matches = drawn(owner)
    assert [(m["note"], len(m["seats"]), m["rules"]["target"]) for m in matches] == [
        ("Table 1", 4, 300),
        ("Table 2", 4, 300),
        ("Table 3", 3, 300),
    ]
    assert sorted(seat["player"] for match in matches for seat in match["seats"]) == sorted(here)


def test_a_second_phone_cannot_seat_them_again(owner, member, browser_of, phone, page, here):
    phone.post(page, {"here": here[:4], **RULES})
    before = stored()
    assert "is already at one of tonight" in browser_of(member).post(page, {"here": here[3:], **RULES}).text
    assert stored() == before
    browser_of(member).post(page, {"here": here[4:], **RULES})
    assert column(drawn(owner), "note") == ["Table 1", "Table 2", "Table 3"]


def test_undoing_keeps_the_ticks_and_any_table_that_has_begun(owner, phone, page, here):
    phone.post(page, {"here": here, **RULES})
    first = drawn(owner)
    entries = [{"player": seat["player"], "score": 5} for seat in first[0]["seats"]]
    ok(owner.post(at(first[0], "rounds/"), {"entries": entries}), 201)
    by_hand = start(owner)
    phone.post(f"{page}undo/", {"match": column([*first, by_hand], "id")})
    assert column(drawn(owner), "id") == [first[0]["id"], by_hand["id"]]
    shown = phone.get(page)
    assert ticked(shown) == set(here) - set(column(first[0]["seats"], "player"))
    assert "Undo the draw" not in shown.text


def test_draws_differ(owner, phone, page, here):
    seen = set()
    for _draw in range(3):
        phone.post(page, {"here": here, **RULES})
        seen.add(str([column(match["seats"], "player") for match in drawn(owner)]))
        phone.post(f"{page}undo/", {"match": column(drawn(owner), "id")})
    assert len(seen) > 1


def test_adding_someone_ticks_them_and_keeps_the_other_ticks(owner, phone, page, here):
    shown = phone.post(page, {"here": here[:2], "newcomer": "Élise", "add": "yes", **RULES})
    assert shown.context["people"][0][0].name == "Élise"
    assert len(ticked(shown)) == 3
    assert drawn(owner) == []


def test_a_slip_is_explained(owner, outsider, phone, page, here):
    stranger = ok(outsider.post("players/", {"name": "Stranger"}), 201)["id"]
    before = stored()
    for data, said in (
        ({"here": here[:2]}, "Tick from 3 to 60 people, not 2."),
        ({"here": here, "newcomer": "Zoé"}, "is typed here, but not ticked"),
        ({"here": [*here, stranger]}, stranger),
    ):
        shown = phone.post(page, data | RULES)
        assert said in shown.text
        assert ticked(shown) == set(data["here"]) - {stranger}
    assert stored() == before
