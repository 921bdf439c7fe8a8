"""Choosing who deals the next round."""

import json

import pytest

from tests.client import ok, refused
from tests.imports.transfer import export, history, upload
from tests.scoring.helpers import at, column, play, stored


def choose(client, match, dealer):
    return ok(client.patch(at(match), {"dealer": dealer}))


def remove(client, match, number):
    return ok(client.delete(at(match, f"rounds/{number}/?version={match['version']}")))


@pytest.mark.parametrize("played", [0, 1])
def test_the_rotation_goes_on_from_the_choice_and_comes_back_to_it(owner, match, played):
    for _ in range(played):
        play(owner, match, 1, 2, 3)
    assert choose(owner, match, 2)["dealer"] == 2
    match = play(owner, match, 1, 2, 3)
    assert (column(match["rounds"], "dealer"), match["dealer"]) == ([0] * played + [2], 0)
    assert remove(owner, match, played + 1)["dealer"] == 2


@pytest.mark.parametrize("doubled", [2, 3])
def test_a_doubled_round_can_be_removed_after_the_dealer_was_put_right(owner, match, doubled):
    for _ in range(3):
        play(owner, match, 1, 2, 3)
    assert remove(owner, choose(owner, match, 2), doubled)["dealer"] == 2


def test_the_deal_skips_a_chosen_seat_while_it_is_away(owner, match):
    play(owner, match, 1, 2, 3)
    choose(owner, match, 0)
    assert ok(owner.delete(at(match, "seats/0/")))["dealer"] == 1
    assert ok(owner.patch(at(match, "seats/0/"), {"left": False}))["dealer"] == 0


def test_the_choice_deals_the_rematch(owner, match):
    play(owner, match, 500, 2, 3)
    choose(owner, match, 0)
    assert ok(owner.post(at(match, "rematch/")), 201)["dealer"] == 0


def test_a_repeat_changes_nothing(owner, match):
    assert choose(owner, match, 1) == choose(owner, match, 1)


@pytest.mark.parametrize("dealer", [1, 3])
def test_a_seat_that_has_left_or_is_absent_cannot_deal(owner, match, dealer):
    ok(owner.delete(at(match, "seats/1/")))
    before = stored()
    assert refused(owner.patch(at(match), {"dealer": dealer, "note": "x"}), 400, "invalid_dealer")["attr"] == "dealer"
    assert stored() == before


def test_the_choice_moves_to_another_server(owner, outsider, match):
    play(owner, match, 1, 2, 3)
    choose(owner, match, 0)
    document = json.loads(export(owner, "json"))
    ok(upload(outsider, json.dumps(document)), 201)
    [copy] = history(outsider)
    assert copy["dealer"] == ok(outsider.patch(at(copy), {"note": "Counted again"}))["dealer"] == 0
    document["matches"][0]["rounds"][0]["next_dealer"] = 3
    refused(upload(outsider, json.dumps(document)), 400, "invalid_archive")
