import pytest

from rami.rules import PRESETS, Refusal, Rules


def test_defaults_never_change_because_stored_matches_rely_on_them():
    assert Rules() == Rules(
        target=500,
        decks=None,
        jokers_per_deck=2,
        hand_size=None,
        card_values="face",
        low_ace=1,
        joker_value=15,
        going_out_bonus=0,
        unnamed_jokers=False,
        no_throw_back=False,
        must_use_top_discard=False,
        must_discard_to_go_out=False,
        empty_stock="end",
    )


@pytest.mark.parametrize(
    ("name", "differences"),
    [
        ("rami500", {}),
        ("strict", {"must_use_top_discard": True, "must_discard_to_go_out": True, "no_throw_back": True}),
        ("classic", {"jokers_per_deck": 0, "must_use_top_discard": True, "empty_stock": "continue"}),
        ("fives", {"card_values": "fives", "low_ace": 5, "no_throw_back": True}),
    ],
)
def test_presets(name, differences):
    assert PRESETS[name].options() == Rules().options() | differences


def test_changes_start_from_the_current_rules_or_from_a_preset():
    rules = Rules(joker_value=20)
    assert rules.changed({"target": 300}) == Rules(joker_value=20, target=300)
    assert rules.changed({"low_ace": 1, "preset": "fives"}) == Rules(card_values="fives", no_throw_back=True)


@pytest.mark.parametrize(
    ("option", "least", "most"),
    [
        ("target", 50, 10_000),
        ("decks", 1, 2),
        ("jokers_per_deck", 0, 3),
        ("hand_size", 7, 13),
        ("joker_value", 0, 50),
        ("going_out_bonus", 0, 100),
    ],
)
def test_limits(option, least, most):
    for inside, outside in ((least, least - 1), (most, most + 1)):
        assert Rules().changed({option: inside}).options()[option] == inside
        with pytest.raises(Refusal, match="invalid_option"):
            Rules().changed({option: outside})


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("low_ace", 10),
        ("target", None),
        ("target", "500"),
        ("decks", True),
        ("no_throw_back", 1),
        ("empty_stock", "stop"),
        ("colour", "red"),
        ("preset", "poker"),
        ("preset", ["fives"]),
    ],
)
def test_a_bad_option_is_named(option, value):
    with pytest.raises(Refusal, match="invalid_option") as caught:
        Rules().changed({option: value})
    assert caught.value.facts == {"option": option}


@pytest.mark.parametrize(
    ("rules", "players", "deal"),
    [
        (Rules(), 2, (1, 2, 13)),
        (Rules(), 3, (1, 2, 7)),
        (Rules(), 4, (1, 2, 7)),
        (Rules(), 5, (2, 4, 7)),
        (Rules(decks=1, jokers_per_deck=3, hand_size=9), 5, (1, 3, 9)),
    ],
)
def test_decks_jokers_and_hands_follow_the_players(rules, players, deal):
    assert (rules.decks_for(players), rules.jokers_for(players), rules.hand_size_for(players)) == deal
