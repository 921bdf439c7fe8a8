"""Putting a match right from its options page and its seats' pages."""

import pytest

from scoring.models import Match, Mode
from tests.client import ok
from tests.scoring.helpers import at, column, play, start, stored, totals
from tests.scoring.pages.forms import form_with

OPTIONS, SEAT = "options/", "seats/0/edit/"


@pytest.fixture
def match(owner):
    return play(owner, start(owner, played_at="2025-12-24T23:30:00Z", note="Two\nlines"), 10, 20, 30)


@pytest.fixture
def opened(phone, match):
    """Opens the form that has a field, and returns a function that sends it with some values changed."""

    def open_form(page, field):
        url = f"/{at(match, page)}"
        values = form_with(field, phone.get(url))
        return lambda **changes: phone.post(url, values | changes)

    return open_form


def test_the_dealer(owner, match, opened):
    send = opened(OPTIONS, "dealer")
    assert send(dealer=0).status_code == 302
    assert ok(owner.get(at(match)))["dealer"] == 0
    ok(owner.delete(at(match, "seats/2/")))
    assert "Chloé has left" in send(dealer=2).text


def test_a_day_is_stored_as_a_bare_date_and_leaves_another_phones_note(owner, match, opened):
    send = opened(OPTIONS, "note")
    ok(owner.patch(at(match), {"note": "Theirs"}))
    assert send(played_at="2025-12-20").status_code == 302
    saved = ok(owner.get(at(match)))
    assert (saved["played_at"], saved["note"]) == ("2025-12-20T12:00:00Z", "Theirs")


@pytest.mark.parametrize(("page", "field"), [(OPTIONS, "dealer"), (OPTIONS, "note"), (SEAT, "after")])
def test_an_untouched_form_undoes_nothing(owner, match, opened, page, field):
    send = opened(page, field)
    ok(owner.patch(at(match), {"dealer": 2, "note": "Theirs", "played_at": "2026-01-01"}))
    ok(owner.patch(at(match, "seats/0/"), {"place": 2, "starting_score": 5, "player": "Zoé"}))
    before = stored()
    assert send().status_code == 302
    assert stored() == before


def test_a_form_that_comes_back_with_an_error_still_undoes_nothing(owner, phone, match, opened):
    send = opened(SEAT, "after")
    ok(owner.patch(at(match, "seats/0/"), {"player": "Zoé"}))
    phone.post(f"/{at(match, SEAT)}", form_with("after", send(starting_score="x")) | {"starting_score": 7})
    seat = ok(owner.get(at(match)))["seats"][0]
    assert (seat["name"], seat["total"]) == ("Zoé", 17)


def test_a_place_is_beside_the_chosen_neighbour_wherever_they_now_sit(owner, match, opened):
    send = opened(SEAT, "after")
    ok(owner.patch(at(match, "seats/2/"), {"place": 0}))
    send(after=1)
    assert column(ok(owner.get(at(match)))["seats"], "place") == [2, 1, 0]
    opened(SEAT, "after")(after="")
    assert column(ok(owner.get(at(match)))["seats"], "place") == [0, 2, 1]


def test_a_starting_score_that_decides_the_match_leads_to_the_scoreboard(owner, match, opened):
    assert opened(SEAT, "after")(starting_score=-50).url.endswith(OPTIONS)
    assert opened(SEAT, "after")(starting_score=490).url == f"/{at(match)}"
    assert totals(ok(owner.get(at(match)))) == [500, 20, 30]


def test_a_finished_matchs_seat_goes_to_a_regular_or_someone_new(owner, phone, match, opened):
    ok(owner.post(at(match, "finish/")))
    zoe = ok(owner.post("players/", {"name": "Zoé"}), 201)["id"]
    offered = phone.get(f"/{at(match, SEAT)}").context["form"].fields["regular"].widget.choices
    assert [name for _id, name in offered] == ["Anne", "Zoé"]
    for change, name in (({"regular": zoe}, "Zoé"), ({"player": "Yann"}, "Yann")):
        opened(SEAT, "after")(**change)
        assert ok(owner.get(at(match)))["seats"][0]["name"] == name


@pytest.mark.parametrize(
    ("page", "field", "value"),
    [(SEAT, "player", "bruno"), (SEAT, "after", 0), (OPTIONS, "played_at", "1899-12-31"), (OPTIONS, "dealer", 9)],
)
def test_a_refusal_is_shown_and_stores_nothing(opened, page, field, value):
    before = stored()
    assert 'role="alert"' in opened(page, field)(**{field: value}).text
    assert stored() == before


def test_a_digital_match_offers_only_its_note(phone, match, opened):
    assert phone.get(f"/{at(match, 'seats/3/edit/')}").status_code == 404
    Match.objects.update(mode=Mode.DIGITAL)
    assert phone.get(f"/{at(match, SEAT)}").status_code == 404
    opened(OPTIONS, "note")(note="", played_at="2020-01-01")
    assert Match.objects.values_list("note", "played_at__year").get() == ("", 2025)
