import pytest

from rami.rules.standings import leader, next_dealer, ranks, to_go, winner


@pytest.mark.parametrize(
    ("totals", "resigned", "leads", "wins", "places"),
    [
        ([499, 20, -5], [], 0, None, [1, 2, 3]),
        ([499, 500, -5], [], 1, 1, [2, 1, 3]),
        ([510, 520], [], 1, 1, [2, 1]),
        ([520, 520, 510], [], None, None, [1, 1, 3]),
        ([-30, -10], [], 1, None, [2, 1]),
        ([600, 100, 50], [0], 1, None, [3, 1, 2]),
        ([520, 520], [0], 1, 1, [2, 1]),
        ([600, 100], [0, 1], None, None, [1, 2]),
    ],
)
def test_standings(totals, resigned, leads, wins, places):
    by_seat = dict(enumerate(totals))
    assert leader(by_seat, resigned) == leads
    assert winner(by_seat, 500, resigned) == wins
    assert ranks(by_seat, resigned) == dict(enumerate(places))


@pytest.mark.parametrize(("total", "left"), [(-20, 520), (499, 1), (530, 0)])
def test_points_to_go(total, left):
    assert to_go(total, 500) == left


@pytest.mark.parametrize(
    ("dealer", "absent", "expected"), [(2, [], 0), (1, [], 2), (2, [0], 1), (2, [2], 0), (2, [0, 1], 2)]
)
def test_the_deal_moves_round_the_table(dealer, absent, expected):
    assert next_dealer([2, 0, 1], dealer, absent) == expected
