import json

import pytest

from tests.client import ok, refused
from tests.scoring.helpers import at, column, fill, new_id, play, result, start, stored, totals, typed

MIXED = [
    {"player": "chloé", "sat_out": True},
    {"player": "Anne", "melded": ["7H 8H 9H", ["KS", "KH", "KD"], "5C"], "hand": "AS 4"},
    {"player": "Bruno", "score": -30},
]


def save(client, match, body):
    return client.post(at(match, "rounds/"), body)


def annes(**entry):
    """A round where only Anne's entry is of interest."""
    return {"entries": [{"player": "Anne", **entry}, *typed(None, 0, 0)["entries"]]}


def test_cards_typed_scores_and_sitting_out_mix(owner, match):
    after = ok(save(owner, match, {"entries": MIXED}), 201)
    anne, bruno, chloe = after["rounds"][0]["entries"]
    assert (anne["melded"], anne["hand"]) == ([["7H", "8H", "9H"], ["KS", "KH", "KD"], ["5C"]], ["AS", "4"])
    assert (anne["melded_points"], anne["hand_points"], anne["score"]) == (59, 19, 40)
    assert (bruno["melded"], bruno["hand"], bruno["melded_points"], bruno["score"]) == (None, None, None, -30)
    assert (chloe["sat_out"], chloe["score"]) == (True, 0)
    assert [(seat["to_go"], seat["rank"]) for seat in after["seats"]] == [(460, 1), (530, 3), (500, 2)]
    assert after["version"] == match["version"] + 1
    assert ok(owner.get(at(match))) == after


def test_cards_come_back_in_order_with_their_marks(owner, match):
    body = {**annes(melded="9C JK=8C 7C; AP=low", hand=""), "notation": "fr"}
    anne = ok(save(owner, match, body), 201)["rounds"][0]["entries"][0]
    assert (anne["melded"], anne["hand"]) == ([["9H", "JK=8H", "7H"], ["AS=low"]], [])
    assert (anne["score"], anne["went_out"]) == (32, True)


def test_players_may_be_given_by_id(owner, match):
    entries = [{"player": seat["player"], "score": seat["seat"]} for seat in reversed(match["seats"])]
    assert totals(ok(save(owner, match, {"entries": entries}), 201)) == [0, 1, 2]


def test_the_deal_moves_on_from_whoever_dealt(owner):
    match = start(owner, dealer=2)
    for fields in ({}, {}, {"dealer": 0}, {}):
        after = play(owner, match, 5, 0, 0, **fields)
    assert (column(after["rounds"], "dealer"), after["dealer"]) == ([2, 0, 0, 1], 2)
    assert [each["entries"][0]["total"] for each in after["rounds"]] == [5, 10, 15, 20]


def test_level_leaders_play_on_until_one_is_ahead(owner, match):
    assert result(play(owner, match, 499, 0, 0)) == ("playing", None, None)
    level = play(owner, match, 11, 510, 0)
    assert result(level) == ("playing", None, None)
    assert [(seat["rank"], seat["to_go"]) for seat in level["seats"]] == [(1, 0), (1, 0), (3, 500)]
    assert result(play(owner, match, -15, -10, 0)) == ("finished", "target", 1)
    refused(save(owner, match, typed(0, 0, 0)), 409, "match_finished")


def test_a_retry_adds_nothing_whatever_happened_since(owner, match):
    body = typed(500, 0, 0, id=new_id())
    won = ok(save(owner, match, body), 201)
    assert ok(save(owner, match, body)) == won
    emptied = ok(owner.delete(at(match, f"rounds/1/?version={won['version']}")))
    assert ok(save(owner, match, body)) == emptied
    ok(owner.delete(at(match)), 204)
    assert ok(save(owner, match, body))["rounds"] == []


def test_a_refused_round_does_not_use_up_its_id(owner, match):
    round_id = new_id()
    refused(save(owner, match, typed(1, 2, id=round_id)), 400, "missing_entry")
    assert column(play(owner, match, 1, 2, 3, id=round_id)["rounds"], "id") == [round_id]


@pytest.mark.parametrize("fields", [{}, {"id": new_id()}], ids=["the server's id", "the client's id"])
def test_a_rounds_id_belongs_to_its_match(owner, match, fields):
    saved = play(owner, match, 1, 2, 3, **fields)
    again = typed(1, 2, 3, id=saved["rounds"][0]["id"])
    refused(save(owner, start(owner), again), 409, "id_taken")
    assert ok(save(owner, match, again)) == saved


def test_a_second_phone_may_enter_the_same_round_in_another_order(owner, member, match):
    saved = ok(save(owner, match, {**annes(melded="7H 8H 9H; 5C", hand="2S 3S"), "number": 1}), 201)
    assert ok(save(member, match, {**annes(melded="5C; 9H 8H 7H", hand="3S 2S"), "number": 1})) == saved
    other_cards = {**annes(melded="7H 8H 9H; 5D", hand="2S 3S"), "number": 1}
    refused(save(member, match, other_cards), 409, "round_exists")


def test_the_winning_round_may_be_sent_twice(owner, match):
    won = play(owner, match, 500, 0, 0, number=1)
    assert ok(save(owner, match, typed(500, 0, 0, number=1))) == won


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (typed(1, 2, 4, number=1, id=new_id()), "round_exists"),
        (typed(1, 2, number=1), "round_exists"),
        (typed(1, 2, 3, number=1, dealer=2), "round_exists"),
        (typed(1, 2, 3, number=3), "round_skipped"),
        (typed(1, 2, 3, number=10**30), "round_skipped"),
    ],
)
def test_a_number_that_clashes(owner, match, body, code):
    play(owner, match, 1, 2, 3)
    before = stored()
    refused(save(owner, match, body), 409, code)
    assert stored() == before


@pytest.mark.parametrize(
    ("body", "code", "attr"),
    [
        ({}, "required", "entries"),
        (typed(), "missing_entry", "entries"),
        (typed(1, 2), "missing_entry", "entries"),
        (typed(1, 2, 3, 4), "unknown_player", "entries.3.player"),
        (typed(*range(9)), "too_many_players", "entries"),
        ({"entries": [*MIXED, MIXED[2]]}, "duplicate_player", "entries.3.player"),
        ({"entries": [*MIXED[:2], {"player": "Bruno", "sat_out": True}]}, "too_few_players", "entries"),
        (typed(1, 2, 3, dealer=3), "invalid_dealer", "dealer"),
        (typed(1, 2, 3, number=0), "min_value", "number"),
        (annes(score=10_000), "max_value", "entries.0.score"),
        (annes(score=-10_000), "min_value", "entries.0.score"),
        (annes(score=1.5), "invalid", "entries.0.score"),
        (annes(score=True), "invalid", "entries.0.score"),
        (annes(melded="7H 8H 9H"), "required", "entries.0.hand"),
        (annes(melded="", hands="7H"), "unknown_field", "entries.0.hands"),
        (annes(melded="", hand=[7]), "invalid", "entries.0.hand"),
        (annes(melded="", hand="7X"), "unknown_card", "entries.0.hand"),
        (annes(melded="7H 8H 10H", hand=""), "invalid_meld", "entries.0.melded"),
        (annes(melded="AS", hand=""), "ace_ambiguous", "entries.0.melded"),
        (annes(melded="7H", hand="7H"), "too_many_copies", "entries.0.hand"),
        (annes(melded="", hand="7H", went_out=True), "went_out_with_cards", "entries.0.hand"),
        (annes(sat_out=True, went_out=True), "invalid", "entries.0.went_out"),
    ],
)
def test_a_refused_round_stores_nothing(owner, match, body, code, attr):
    before = stored()
    assert refused(save(owner, match, {**body, "id": new_id()}), 400, code)["attr"] == attr
    assert stored() == before


@pytest.mark.parametrize(("entry", "code"), [({}, "required"), ({"score": 5, "sat_out": True}, "invalid")])
def test_an_entry_takes_exactly_one_form(owner, match, entry, code):
    assert "Anne" in refused(save(owner, match, annes(**entry)), 400, code)["detail"]


@pytest.mark.parametrize("text", ["\ud800", "7\x00H"], ids=["half a character", "null"])
def test_garbled_cards_are_refused(owner, match, text):
    body = json.dumps(annes(melded="", hand=text))
    assert owner.post(at(match, "rounds/"), body, content_type="application/json").status_code == 400


def test_the_extreme_scores_fit(owner, match):
    assert totals(play(owner, match, 9_999, -9_999, 0)) == [9_999, -9_999, 0]


def test_a_match_stops_at_a_thousand_rounds(owner):
    match = start(owner, 2)
    fill(match, 999)
    full = play(owner, match, 5, 0)
    refused(save(owner, match, typed(0, 0)), 400, "too_many_rounds")
    shorter = ok(owner.delete(at(match, f"rounds/1/?version={full['version']}")))
    assert column(shorter["rounds"], "number") == list(range(1, 1000))
    assert column(shorter["rounds"], "id") == column(full["rounds"], "id")[1:]
