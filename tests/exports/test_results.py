"""Results and bare dates in exports, and sheets with a result on each row."""

import json
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from tests.client import ok
from tests.imports.transfer import club_path, upload
from tests.scoring.helpers import column, play, start, totals
from tests.stats.reading import of_club


def history(client):
    matches = ok(client.get("matches/"))["results"][::-1]
    return [(m["played_at"][:10], m["ended"] == "result", m["round_count"], m["note"], totals(m)) for m in matches]


@pytest.mark.parametrize(("kind", "language"), [("json", "en"), ("csv", "en"), ("csv", "fr")])
def test_results_survive_an_export(owner, outsider, kind, language):
    start(owner, 3, totals=[525, 0, -15], played_at="2025-03-01", note="=On paper\nat the lake")
    play(owner, start(owner, 2, played_at="2025-03-02"), 510, 20)
    start(owner, 2, totals=[999_999, 0], played_at="2025-03-03")
    file = owner.get(club_path(owner, f"export.{kind}"), HTTP_ACCEPT_LANGUAGE=language).content
    assert ok(upload(outsider, file), 201)["created"] == 3
    assert history(outsider) == history(owner)
    assert of_club(outsider)["records"]["best_round"]["value"] == 510
    assert upload(outsider, file).json()["created"] == upload(owner, file).json()["created"] == 0


def test_the_format_rises_only_for_a_file_that_needs_it(owner):
    play(owner, start(owner, 2, played_at="2025-03-02"), 510, 20)
    assert ok(owner.get(club_path(owner, "export.json")))["format"] == 1
    start(owner, 2, totals=[515, 340])
    assert ok(owner.get(club_path(owner, "export.json")))["format"] == 2


def test_a_bare_date_and_a_real_noon_stay_apart(owner, outsider):
    for when in ("2025-03-01", "2025-03-02T12:00:00Z"):
        play(owner, start(owner, 2, played_at=when), 510, 20)
    ok(upload(outsider, owner.get(club_path(owner, "export.json?tz=Pacific/Auckland")).content), 201)
    assert column(ok(outsider.get("matches/"))["results"], "day_only") == [False, True]


@pytest.mark.parametrize("damage", [{"totals": [1]}, {"stopped": "early"}, {"mode": "digital"}])
def test_a_result_that_makes_no_sense_is_refused(owner, outsider, damage):
    start(owner, 2, totals=[515, 340])
    file = ok(owner.get(club_path(owner, "export.json")))
    file["matches"][0] |= damage
    ok(upload(outsider, json.dumps(file)), 400)
    assert history(outsider) == []


def test_each_row_of_a_sheet_can_be_a_result(owner):
    sheet = "Date;Anne;Bruno;Chloé;Notes\n14/03/2025;525;340;;Rain\n14/03/2025;;505;-20;\nTotal;525;845;-20;"
    ok(upload(owner, sheet, scores="final"), 201)
    assert sorted(history(owner), reverse=True) == [
        ("2025-03-14", True, 0, "Rain", [525, 340]),
        ("2025-03-14", True, 0, "", [505, -20]),
    ]
    assert set(of_club(owner)["records"].values()) == {None}
    assert upload(owner, sheet, scores="final").json()["created"] == 0


def test_a_sheet_that_looks_like_results_is_read_as_such_and_says_so(owner):
    sheet = "Date,Anne,Bruno\n2025-03-14,525,340\n2025-03-21,410,505"
    assert [(each["code"], each["meta"]) for each in ok(upload(owner, sheet, dry_run=True))["warnings"]] == [
        ("read_as_results", {"option": "scores"})
    ]
    assert ok(upload(owner, sheet, scores="final", dry_run=True))["warnings"] == []


def test_the_migration_marks_the_bare_dates_of_earlier_releases(owner):
    for when in ("2025-03-01T12:00:00Z", "2025-03-02T12:00:00.000001Z", "2025-03-03T12:00:00+01:00"):
        start(owner, 2, played_at=when)
    import_module("scoring.migrations.0013_mark_bare_dates").mark_bare_dates(
        apps, SimpleNamespace(connection=connection)
    )
    assert column(ok(owner.get("matches/"))["results"], "day_only") == [False, False, True]


def test_a_sheet_first_read_as_rounds_can_be_imported_again_as_results(owner):
    sheet = "Date,Anne,Bruno\n2025-03-14,525,340\n2025-03-21,410,505"
    ok(upload(owner, sheet, scores="rounds"), 201)
    for match in ok(owner.get("matches/"))["results"]:
        ok(owner.delete(f"matches/{match['id']}/"), 204)
    assert ok(upload(owner, sheet, scores="final"), 201)["created"] == 2


def test_our_own_csv_says_for_itself_what_is_a_result(owner, outsider):
    start(owner, 2, totals=[515, 340], played_at="2025-03-01", note="x" * 2000)
    play(owner, start(owner, 2, played_at="2025-03-02", note="Final totals"), 510, 20)
    file = owner.get(club_path(owner, "export.csv")).content
    assert upload(owner, file, scores="final").json()["created"] == 0
    ok(upload(outsider, file, scores="final"), 201)
    assert history(outsider) == history(owner)


@pytest.mark.parametrize(
    "rows",
    [
        "Game,Anne,Bruno\n1,250,100\n2,260,240\n3,510,340",
        "Date,Anne,Bruno\n2025-03-14,250,100\n2025-03-14,260,240\n2025-03-14,510,340",
        "Date,Anne,Bruno\n2025-03-14,250,100\n2025-03-21,260,240\n2025-03-14,510,340\nTotal,1020,680",
        "Anne,Bruno\n250,100\n510,340\n260,240\n1020,680",
    ],
)
def test_only_a_row_of_totals_is_left_out_of_the_results(owner, rows):
    ok(upload(owner, rows, scores="final"), 201)
    assert sorted(match[-1] for match in history(owner)) == [[250, 100], [260, 240], [510, 340]]
