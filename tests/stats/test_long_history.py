"""The short cuts through a long history give the pages that sorting all of it would."""

import pytest

from accounts.models import Club
from scoring import history
from scoring.models import Match, Mode, Seat
from tests.client import ok
from tests.scoring.helpers import listed, start


@pytest.fixture
def newest_first(owner):
    """In turn: in two clubs, in a stranger's club, and in a club that has gone."""
    work = ok(owner.post("clubs/", {"name": "Work"}), 201)["id"]
    home = owner.user.default_club_id
    ids = [start(owner, played_at=f"2024-03-{day}")["id"] for day in range(28, 12, -1)]
    Match.objects.filter(pk__in=ids[1::4]).update(club=work)
    Match.objects.filter(pk__in=ids[2::4]).update(club=Club.objects.create(name="Elsewhere"), mode=Mode.DIGITAL)
    Seat.objects.filter(match__in=ids[2::4]).update(club=home)
    Match.objects.filter(pk__in=ids[3::4]).update(club=None, mode=Mode.DIGITAL)
    Seat.objects.filter(match__in=ids[3::4], number=0).update(user=owner.user)
    return ids


@pytest.mark.parametrize("most_clubs", [1, history.MOST_CLUBS])
def test_paging_there_and_back(owner, newest_first, monkeypatch, most_clubs):
    monkeypatch.setattr(history, "MOST_CLUBS", most_clubs)
    pages = [newest_first[first : first + 2] for first in range(0, 16, 2)]
    query = "page_size=2"
    for way, expected in (("next", pages), ("previous", pages[::-1])):
        for ids in expected:
            page = ok(owner.get(f"matches/?{query}"))
            assert [match["id"] for match in page["results"]] == ids
            query = page[way].partition("?")[2] if page[way] else query
        assert page[way] is None


@pytest.mark.parametrize("few_seats", [1, history.FEW_SEATS])
def test_a_player_with_few_or_many_matches(owner, newest_first, monkeypatch, few_seats):
    monkeypatch.setattr(history, "FEW_SEATS", few_seats)
    player = Seat.objects.get(match=newest_first[0], number=1).player_id
    Seat.objects.filter(match__in=newest_first[:5], player=player).update(player=None)
    assert listed(owner, f"player={player}&page_size=4") == newest_first[5:9]
