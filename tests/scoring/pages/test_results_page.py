import pytest

from accounts.models import User
from tests.client import ok
from tests.forms import browser, double_tap, filled
from tests.scoring.helpers import at, column, stored, totals

RESULT = {"played_at": "2025-03-01", "player": ["Anne", "", "Bruno"], "total": ["515", "", "-40"]}


def entered(client):
    return ok(client.get("matches/"))["results"]


def test_several_in_a_row_keep_the_date(owner):
    phone = browser(owner)
    page = double_tap(phone, filled(phone, "/results/", **RESULT)).url
    shown = phone.get(page).text
    assert "Saved: Anne wins with 515." in shown
    assert 'value="2025-03-01"' in shown
    assert "very same result" not in shown
    assert "very same result" in phone.post(*filled(phone, page, **RESULT), follow=True).text
    assert browser().get(page).url.startswith("/login/")
    assert [(totals(match), match["day_only"]) for match in entered(owner)] == [([515, -40], True)] * 2


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"total": ["515", "", ""]}, "Type the final total of Bruno."),
        ({"total": ["515", "80", "5"]}, "Whose total is 80?"),
        ({"total": ["515", "", "4.5"]}, "whole number"),
        ({"player": ["Anne", "", "anne"]}, "twice"),
        ({"player": ["Anne"], "total": ["515"]}, "at least"),
        ({"played_at": "2199-01-01"}, "has not come yet"),
    ],
)
def test_a_slip_is_explained_and_leaves_nothing_behind(db, typed, said):
    before, page = stored(), browser()
    shown = page.post(*filled(page, "/results/", **RESULT | typed)).text
    assert said in shown
    assert 'value="515"' in shown
    assert (stored(), User.objects.count()) == (before, 0)


def test_a_newcomer_becomes_a_guest(db):
    phone = browser()
    phone.post(*filled(phone, "/results/", **RESULT))
    assert "Final totals" in phone.get("/history/").text


def test_another_clubs_page_is_not_found(phone, outsider):
    assert phone.post(f"/results/?club={outsider.user.default_club_id}", RESULT).status_code == 404


def test_a_correction_keeps_what_another_phone_corrected(owner):
    phone = browser(owner)
    phone.post(*filled(phone, "/results/", **RESULT))
    [match] = entered(owner)
    form = filled(phone, f"/matches/{match['id']}/options/", total_0="525", total_1="-40")
    ok(owner.patch(at(match), {"totals": [515, 40]}))
    phone.post(*form)
    assert column(ok(owner.get(at(match)))["seats"], "total") == [525, 40]
