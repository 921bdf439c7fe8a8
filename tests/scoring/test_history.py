from datetime import UTC, datetime

import pytest

from scoring.models import Match
from tests.client import ok, refused
from tests.scoring.helpers import at, column, listed, new_id, play, start


@pytest.fixture
def history(owner):
    start(owner, 3, note="b", played_at="2024-03-02T23:30:00Z")
    start(owner, 2, note="c", played_at="2024-03-03T00:00:00Z")
    return play(owner, start(owner, 3, note="a", played_at="2024-03-01"), 500, 0, 0)


@pytest.mark.parametrize(
    ("query", "notes"),
    [
        ("", "cba"),
        ("status=playing", "cb"),
        ("status=finished", "a"),
        ("mode=table", "cba"),
        ("mode=digital", ""),
        ("player={chloe}", "ba"),
        ("player={chloe}&status=playing", "b"),
        ("player={nobody}", ""),
        ("club={club}", "cba"),
        ("club={nobody}", ""),
        ("since=2024-03-03", "c"),
        ("until=2024-03-02", "ba"),
        ("since=2024-03-02&until=2024-03-02", "b"),
        ("until=2024-03-02T23:30:00Z", "ba"),
        ("until=2024-03-02 23:29", "a"),
        ("until=2024-03-03T01:45:00%2B02:00", "ba"),
        ("until=2024-03-03T01:45:00+02:00", "ba"),
        ("until=2024-03-03T01:45+02:00", "ba"),
    ],
)
def test_filters(owner, history, query, notes):
    query = query.format(chloe=history["seats"][2]["player"], club=history["club"], nobody=new_id())
    assert "".join(column(ok(owner.get(f"matches/?{query}"))["results"], "note")) == notes


@pytest.mark.parametrize(
    ("name", "value", "code"),
    [
        ("status", "won", "invalid_choice"),
        ("player", "Anne", "invalid"),
        ("since", "March", "invalid"),
        ("until", "9999-12-31", "invalid"),
        ("deleted", "perhaps", "invalid"),
        ("cursor", "x", "invalid_cursor"),
    ],
)
def test_a_bad_filter_is_refused_rather_than_ignored(owner, name, value, code):
    assert refused(owner.get(f"matches/?{name}={value}"), 400, code)["attr"] == name


def test_a_list_holds_the_match_without_its_rounds(owner, member, outsider, history):
    del history["rounds"]
    assert ok(member.get("matches/"))["results"][-1] == history
    assert listed(outsider) == listed(outsider, f"club={history['club']}") == []


def test_a_new_date_moves_a_match(owner, history):
    ok(owner.patch(at(history), {"played_at": "2025-01-01"}))
    assert listed(owner)[0] == history["id"]


def walk(client, path, link):
    pages = []
    while path and len(pages) < 20:
        pages.append(ok(client.get(path)))
        path = pages[-1][link]
    return pages


def test_cursors_cross_more_equal_dates_than_an_offset_could(owner, match):
    # DRF's cursors skip at most 1,000 ties.
    moment = datetime(2024, 1, 1, tzinfo=UTC)
    common = {"club_id": match["club"], "stored_rules": Match.objects.get().stored_rules}
    rows = [Match(played_at=moment, created_at=moment, **common) for _ in range(1_300)]
    for row in rows:
        row.sort_key = row.make_sort_key()
    Match.objects.bulk_create(rows)
    pages = walk(owner, "matches/?page_size=200&until=2024-01-01", "next")
    assert sorted(each["id"] for page in pages for each in page["results"]) == sorted(str(row.pk) for row in rows)


def test_a_new_match_shifts_no_page(owner):
    ids = [start(owner, played_at="2024-01-01")["id"] for _ in range(5)][::-1]
    first = ok(owner.get("matches/?page_size=2"))
    start(owner, played_at="2024-01-01")
    rest = walk(owner, first["next"], "next")
    assert [column(page["results"], "id") for page in (first, *rest)] == [ids[:2], ids[2:4], ids[4:]]
    assert ok(owner.get(rest[-1]["previous"]))["results"] == rest[0]["results"]
