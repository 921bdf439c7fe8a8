import copy
import csv
import io
import json

import pytest

from scoring.exports import exporter
from scoring.imports import json_export
from tests.client import ok, refused
from tests.imports.transfer import SHEET, club_path, counts, export, history, people, upload
from tests.play import helpers as games
from tests.scoring.helpers import at, column, play, start, stored, totals

CARDS = [
    {"player": "Anne", "melded": ["AH 2H 3H", "KS KH KD"], "hand": ""},
    {"player": "Bruno", "melded": ["QC KC AC"], "hand": "AS 4"},
    {"player": "Chloé", "sat_out": True},
]


@pytest.fixture
def club(owner):
    """Cards under house rules, a sit-out, a late joiner, a leaver, an early end and a match in play."""
    match = start(
        owner, rules={"preset": "fives", "target": 300}, played_at="2024-03-01", note="Noël; «1»\n=2", dealer=1
    )
    ok(owner.post(at(match, "rounds/"), {"entries": CARDS}), 201)
    ok(owner.post(at(match, "seats/"), {"player": "David", "place": 1, "starting_score": 200}), 201)
    play(owner, match, -30, 20, 0, 45)
    ok(owner.delete(at(match, "seats/1/")))
    assert play(owner, match, 10, None, -5, 60)["winner"] == 3
    ok(owner.post(at(play(owner, start(owner, 2, played_at="2024-03-01"), -10, 25), "finish/")))
    play(owner, start(owner, 2), 5, -5)
    return owner


def without_ids(node):
    if isinstance(node, list):
        return [without_ids(each) for each in node]
    local = {"id", "club", "player", "match", "game", "version", "created_at"}
    return {k: without_ids(v) for k, v in node.items() if k not in local} if isinstance(node, dict) else node


def everything(client):
    return without_ids([history(client), ok(client.get(club_path(client, "stats/")))])


def scores(match):
    played = [[each for each in line["entries"] if not each["sat_out"]] for line in match["rounds"]]
    return column(match["rounds"], "dealer"), [[(e["seat"], e["score"], e["total"]) for e in line] for line in played]


def rows(raw, delimiter=","):
    assert raw.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(raw.decode("utf-8-sig")), delimiter=delimiter))


def test_json_gives_the_same_history_elsewhere(club, outsider):
    raw = export(club, "json")
    assert counts(outsider, raw) == (3, 0)
    assert everything(outsider) == everything(club)
    assert export(outsider, "json") == raw


def test_json_carries_digital_matches_but_not_their_strangers_or_bots(owner, outsider):
    stranger = games.guest("Stranger")
    won = games.start(owner, position=games.ONE_TURN, bots=["easy"])
    games.go_out(owner, won)
    ok(owner.post(games.at(won, "resign/")))
    left = games.start(stranger, owner, position=None, bots=["easy"], rules={"target": 100})
    ok(stranger.post(games.at(left, "resign/")))
    ok(owner.post(games.at(left, "resign/")))
    assert counts(outsider, export(owner, "json")) == (2, 0)
    assert everything(outsider) == everything(owner)
    assert list(people(outsider)) == ["Owner"]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_csv_gives_the_same_scores_elsewhere(club, outsider, language):
    reply = ok(upload(outsider, export(club, "csv", HTTP_ACCEPT_LANGUAGE=language)), 201)
    assert (reply["warnings"], reply["ignored_columns"]) == ([], [])
    for theirs, ours in zip(history(outsider), history(club), strict=True):
        assert (column(theirs["seats"], "name"), totals(theirs)) == (column(ours["seats"], "name"), totals(ours))
        assert scores(theirs) == scores(ours)
        assert (theirs["note"], theirs["played_at"][:10]) == (ours["note"], ours["played_at"][:10])


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_a_clubs_own_export_adds_nothing(club, kind):
    counts(club, SHEET)
    before = stored()
    assert counts(club, export(club, kind)) == (0, 5)
    assert stored() == before


def test_a_copy_moved_beside_its_original_is_exported_as_another_match(owner, outsider):
    play(owner, start(owner, 2), 10, -5)
    work = ok(owner.post("clubs/", {"name": "Work"}), 201)["id"]
    counts(owner, export(owner, "json"), club=work)
    for match in history(owner):
        ok(owner.patch(at(match), {"club": str(owner.user.default_club_id)}))
    assert (counts(owner, export(owner, "json")), counts(outsider, export(owner, "csv"))) == ((0, 2), (2, 0))


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("fr", ";")])
def test_csv_keeps_formulas_as_text_and_scores_as_numbers(owner, outsider, language, delimiter):
    names = ["=1+1", "-Zoé", "'t Hooft", "@a;b,c"]
    match = ok(owner.post("matches/", {"players": names, "note": "+cmd"}), 201)
    entries = [{"player": name, "score": score} for name, score in zip(names, (-30, 0, 5, 10), strict=True)]
    ok(owner.post(at(match, "rounds/"), {"entries": entries}), 201)
    response = owner.get(at(match, "export.csv"), HTTP_ACCEPT_LANGUAGE=language)
    assert response["Content-Disposition"].startswith("attachment")
    header, first, last = rows(response.content, delimiter)
    assert header[5:] == [f"'{name}" for name in names]
    assert first[3:] == ["'=1+1", "'+cmd", "-30", "0", "5", "10"]
    assert last[5:] == first[5:]
    counts(outsider, response.content)
    [copied] = history(outsider)
    assert (column(copied["seats"], "name"), copied["note"]) == (names, "+cmd")


def test_an_unknown_kind_is_not_found(owner):
    refused(owner.get(club_path(owner, "export.pdf")), 404, "not_found")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (b'"format":1', b'"format":3', "newer"),
        (b'"kind":"rami500', b'"kind":"other', "not an export"),
        (b"]}]}]}", b"]}", "cut short"),
        (b'"AS","4"', b'"AS","JH"', "Bruno's score"),
        (b'"AS","4"', b'"AS","ZZ"', "Match 1"),
        (b'"name":"Bruno"', b'"name":"anne"', "Match 1"),
        (b'"name":"Bruno"', b'"name":"7b0c1d52-6f0e-4a7c-9d55-0f5d0a1b2c3d"', "Match 1"),
        (b'"bot":""', b'"bot":"easy"', "Match 1"),
        (b'"mode":"table"', b'"mode":"digital"', "Match 3"),
    ],
)
def test_a_damaged_export_is_refused(club, outsider, old, new, said):
    error = refused(upload(outsider, export(club, "json").replace(old, new), dry_run=True), 400, "invalid_archive")
    assert said in error["detail"]


def test_junk_in_any_field_of_an_export_is_never_a_server_error(club, outsider):
    document = json.loads(export(club, "json"))
    document["matches"] = document["matches"][:1]

    def paths(node, path=()):
        for key in node if isinstance(node, dict) else range(min(len(node), 2)) if isinstance(node, list) else ():
            yield (*path, key)
            yield from paths(node[key], (*path, key))

    outcomes = set()
    for *parents, key in paths(document):
        for junk in (None, 10**30, "x"):
            node = damaged = copy.deepcopy(document)
            for parent in parents:
                node = node[parent]
            node[key] = junk
            try:
                json_export.read(json.dumps(damaged).encode())
            except json_export.NotAnExport as refusal:
                outcomes.add(type(refusal))
    assert outcomes == {json_export.NotAnExport, json_export.NewerExport, json_export.Damaged}


@pytest.fixture
def crowd(owner):
    """120 players, in pairs."""
    for block in range(3):
        pairs = range(20 * block, 20 * block + 20)
        lines = [["Game", *(f"{side} {chr(0x4E00 + pair)}" for pair in pairs for side in ("Anne", "Noé"))]]
        lines += [[f"g{pair}", *[""] * (2 * (pair % 20)), str(5 * pair), "-15"] for pair in pairs]
        assert counts(owner, "\n".join(map(",".join, lines)), last_row="round", scores="rounds") == (20, 0)
    return owner


def named_totals(client):
    return sorted(
        (seat["name"], seat["total"])
        for match in ok(client.get("matches/?page_size=100"))["results"]
        for seat in match["seats"]
    )


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_large_clubs_csv_stays_narrow_and_can_be_imported(crowd, outsider, language):
    raw = export(crowd, "csv", HTTP_ACCEPT_LANGUAGE=language)
    assert max(map(len, rows(raw, ";" if language == "fr" else ","))) == 5 + 24
    assert (counts(outsider, raw), counts(crowd, raw)) == ((60, 0), (0, 60))
    assert named_totals(outsider) == named_totals(crowd)


def test_the_first_releases_csv_with_one_wide_header_can_be_imported(crowd, outsider, monkeypatch):
    monkeypatch.setattr(exporter, "MOST_UNDER_ONE_HEADER", 1_000)
    raw = export(crowd, "csv")
    assert set(map(len, rows(raw))) == {5 + 120}
    assert counts(outsider, raw) == (60, 0)
    assert named_totals(outsider) == named_totals(crowd)
