"""The rules page asks before a change that alters a match's result or totals."""

import pytest

from tests.client import ok
from tests.scoring.helpers import at, play, result, start, stored, totals
from tests.scoring.pages.forms import form_with


@pytest.fixture
def match(owner):
    """Anne has 99, with nine in cards that are worth 15 by fives. Bruno has 100. The target is 1,000."""
    match = play(owner, start(owner, 2, rules={"target": 1000, "no_throw_back": True}), 90, 100)
    entries = [{"player": "Anne", "melded": "2 3 4", "hand": ""}, {"player": "Bruno", "score": 0}]
    return ok(owner.post(at(match, "rounds/"), {"entries": entries}), 201)


def url(match):
    return f"/{at(match, 'rules/')}"


def send(phone, match, page=None, **changes):
    return phone.post(url(match), form_with("target", page or phone.get(url(match))) | changes)


@pytest.mark.parametrize(
    ("first", "change", "told"),
    [
        ({}, {"target": 100}, "would end now, won by Bruno"),
        ({}, {"card_values": "fives"}, "99 →&nbsp;<b>105</b>"),
        ({"target": 100}, {"card_values": "fives"}, "Anne would win"),
        ({"target": 100}, {"target": 500}, "back in play"),
    ],
)
def test_it_is_saved_only_once_confirmed(owner, phone, match, first, change, told):
    rules = ok(owner.patch(at(match), {"rules": first}))["rules"]
    before = stored()
    question = send(phone, match, **change)
    assert told in question.text
    assert stored() == before
    assert send(phone, match, question).status_code == 302
    assert ok(owner.get(at(match)))["rules"] == rules | change
    before = stored()
    assert send(phone, match, question).status_code == 302
    assert stored() == before


def test_it_asks_again_if_the_effect_has_changed(owner, phone, match):
    question = send(phone, match, target=100)
    play(owner, match, 50, 0)
    again = send(phone, match, question)
    assert "changed meanwhile" in again.text
    assert "won by Anne" in again.text
    assert result(ok(owner.get(at(match)))) == ("playing", None, None)
    ok(owner.patch(at(match), {"note": "This changes no score"}))
    send(phone, match, again)
    assert result(ok(owner.get(at(match)))) == ("finished", "target", 0)


def test_a_harmless_change_is_saved_at_once_and_leaves_another_phones(owner, phone, match):
    page = phone.get(url(match))
    ok(owner.patch(at(match), {"rules": {"card_values": "fives", "no_throw_back": False, "decks": 2}}))
    assert send(phone, match, page, target=800).status_code == 302
    saved = ok(owner.get(at(match)))
    assert [saved["rules"][name] for name in ("target", "no_throw_back", "decks")] == [800, False, 2]
    assert totals(saved) == [105, 100]
