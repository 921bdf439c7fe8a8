import pytest

from rami.rules import Entry, Refusal, Rules, read_cards, read_groups, score_round


def entry(melded="", hand="", **flags):
    return Entry(read_groups(melded), read_cards(hand), **flags)


def scores(*entries, **options):
    return [scored.score for scored in score_round(entries, Rules(**options))]


def refusal(code, *entries, **options):
    with pytest.raises(Refusal, match=code) as caught:
        scores(*entries, **options)
    return caught.value.facts


@pytest.mark.parametrize(
    ("group", "reason"),
    [
        ("JK JK=7 JK", "only_jokers"),
        ("A=high 2 3", "ace_mark"),
        ("A=low A A", "ace_mark"),
        ("7 7 7 7 JK", "set_too_long"),
        ("7H 7H 7S", "set_suits"),
        ("7H JK=7H 7S", "set_suits"),
        ("7 7 8", "neither"),
        ("7H 8S 9H", "run_suits"),
        ("K A 2", "round_the_corner"),
        ("5 JK 9", "run_gap"),
    ],
)
def test_why_a_group_is_no_meld(group, reason):
    facts = refusal("invalid_meld", entry(), entry(group), decks=2)
    assert facts == {"reason": reason, "cards": group.split(), "entry": 1, "field": "melded"}


@pytest.mark.parametrize(
    ("ace", "table", "points"),
    [
        ("A", "2 3 4", 1),
        ("AH", "JK 3H 4H", 1),
        ("AH", "2H 3H 4H; JS QS KS", 1),
        ("AH", "2H; 3H 4H 5H", 1),
        ("AH", "2H 3H", 1),
        ("A", "A 2 3; J Q K", 15),
        ("A", "A A A", 15),
        ("A", "A A", 15),
        ("AH", "JK; 10H JH QH", 15),
        ("A=low", "", 1),
        ("A=high", "2 3 4", 15),
    ],
)
def test_a_loose_ace_takes_its_value_from_the_table(ace, table, points):
    assert scores(entry(ace), entry(table))[0] == points


@pytest.mark.parametrize(
    ("aces", "table", "reason"),
    [
        ("A", "2 3 4; J Q K", "both"),
        ("A", "2 3 4; A A A", "both"),
        ("A", "JK JK", "both"),
        ("A JK JK", "", "both"),
        ("A", "", "neither"),
        ("A", "2 2 2; 3 3 3", "neither"),
        ("AH", "2S 3S 4S", "neither"),
        ("A A", "2 3 4", "neither"),
        ("A A=low", "2 3 4", "neither"),
    ],
)
def test_an_ace_is_never_guessed(aces, table, reason):
    facts = refusal("ace_ambiguous", entry(aces), entry(table))
    ace = aces.split()[0]
    assert (facts["reason"], facts["choices"], facts["entry"]) == (reason, [f"{ace}=low", f"{ace}=high"], 0)
    assert scores(entry(aces), entry(table), low_ace=15)[0] == 15 * len(aces.split())


def test_cards_in_hand_explain_no_ace():
    assert refusal("ace_ambiguous", entry("A"), entry(hand="2 3 4"))["reason"] == "neither"


@pytest.mark.parametrize(
    ("melded", "hand", "reason", "card", "limit"),
    [
        ("7H 8H 9H", "7H", "card", "7H", 1),
        ("AH=low", "AH=high", "card", "AH", 1),
        ("7 7S 7", "7H 7", "rank", "7", 4),
        ("7 JK=8 JK", "JK", "joker", "JK", 2),
    ],
)
def test_copies_follow_the_decks(melded, hand, reason, card, limit):
    entries = [entry(melded), entry(hand=hand), entry(sat_out=True), entry(sat_out=True)]
    facts = refusal("too_many_copies", *entries)
    assert facts == {"reason": reason, "card": card, "limit": limit, "decks": 1, "entry": 1, "field": "hand"}
    # A fifth player brings the second deck, even when sitting out.
    assert scores(*entries, entry(sat_out=True))[:4] == scores(*entries, decks=2)


def test_a_joker_is_no_copy_of_the_card_it_names():
    assert scores(entry("7H JK=8H 9H"), entry(hand="8H")) == [31, -8]


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ([entry("5 5 5"), entry(hand="K")], [40, -10]),
        ([entry("5 5 5"), entry("K")], [15, 10]),
        ([entry("5 5 5"), entry("K", went_out=True)], [15, 35]),
        ([entry("5 5 5"), entry(typed=30, went_out=True)], [15, 30]),
        ([entry("5 5 5"), entry(sat_out=True), entry(hand="K")], [40, 0, -10]),
        ([entry("5 5 5", "2"), entry(hand="A=low 2 3")], [13, -20]),
    ],
)
def test_the_bonus_goes_to_whoever_went_out(entries, expected):
    assert scores(*entries, going_out_bonus=25) == expected


def test_only_one_player_goes_out_and_with_no_cards():
    assert refusal("several_went_out", entry(went_out=True), entry(went_out=True)) == {"entry": 1, "field": "went_out"}
    assert refusal("went_out_with_cards", entry(), entry(hand="2", went_out=True)) == {"entry": 1, "field": "hand"}
