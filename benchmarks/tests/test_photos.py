from benchmarks.photos import compare
from rami.vision.results import FoundCard


def counts(read, wanted):
    cards = [FoundCard(name.rstrip("?") or None, not name.endswith("?"), 0, ()) for name in read.split()]
    return compare(cards, wanted.split())


def test_a_card_counted_twice_is_wrong_once():
    row = counts("7H 7H 8S? 2C", "7H 8S 9D")
    assert (row["found"], row["sure"], row["sure, wrong"], row["unsure"], row["all right"]) == (2, 3, 2, 1, 0)


def test_labels_without_suits_compare_ranks():
    assert counts("10H KS KD", "K 10 K")["all right"] == 1


def test_an_unread_card_stands_for_a_joker_only_if_nothing_else_is_missing():
    assert counts("7H ?", "7H JK")["jokers noticed"] == 1
    assert counts("?", "7H JK")["jokers noticed"] == 0
