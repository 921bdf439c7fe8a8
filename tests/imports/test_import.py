import io

import pytest
from django.core.management import CommandError, call_command

from rami.web.body_limits import MOST_FILE_BYTES
from scoring.imports.grid import MOST_ROWS
from scoring.models import Import
from tests.client import ok, refused
from tests.imports.transfer import SHEET, counts, export, history, people, upload
from tests.scoring.helpers import at, backdate_deletion, column, result, stored

FOUND = [
    {"played_at": "2024-03-01T12:00:00Z", "rounds": 2, "totals": {"Anne": 25, "Bruno": 30, "Chloé": 0}, "row": 2},
    {"played_at": "2024-03-08T12:00:00Z", "rounds": 2, "totals": {"Anne": 65, "Bruno": 15}, "row": 4},
]
READING = {
    "layout": "column_per_player",
    "scores": "rounds",
    "date_order": "day_first",
    "columns": {"Date": "date", "Anne": "player", "Bruno": "player", "Chloé": "player"},
    "rows": {"1": "titles"},
}
REPLY = {
    "matches": [each | {"file": 1, "status": "new"} for each in FOUND],
    "files": [{"name": "scores", "reading": READING}],
    "names": [{"name": name, "player": name, "new": True} for name in ("Anne", "Bruno", "Chloé")],
    **{"ignored_columns": [], "warnings": [], "created": 2, "updated": 0, "skipped": 0},
}


def test_an_import_adds_finished_matches(owner):
    reply = ok(upload(owner, SHEET), 201)
    assert reply == {**REPLY, "dry_run": False, "id": str(Import.objects.get().public_id)}
    first, second = history(owner)
    assert (result(first), result(second)) == (("finished", "imported", 1), ("finished", "imported", 0))
    assert [line["entries"][2]["sat_out"] for line in first["rounds"]] == [False, True]


def test_a_dry_run_stores_nothing(owner):
    before = stored()
    assert ok(upload(owner, SHEET, dry_run=True)) == {**REPLY, "dry_run": True, "id": None}
    assert stored() == before


def test_names_go_to_the_players_of_the_club(owner, match):
    before = people(owner)
    assert counts(owner, SHEET.replace("Anne", "ANNE")) == (2, 0)
    assert people(owner) == before


def test_only_members_import_into_a_club(owner, member, outsider):
    club = owner.user.default_club_id
    refused(upload(outsider, SHEET, club=club), 404, "not_found")
    assert counts(member, SHEET, club=club) == (2, 0)
    assert (len(history(owner)), history(outsider)) == (2, [])


def test_the_same_file_adds_nothing_even_after_a_rename_or_a_merge(owner):
    counts(owner, SHEET)
    ids = people(owner)
    ok(owner.patch(f"players/{ids['Anne']}/", {"name": "Annie"}))
    into = ok(owner.post("players/", {"name": "Clo"}), 201)["id"]
    ok(owner.post(f"players/{ids['Chloé']}/merge/", {"into": into}))
    before = stored()
    assert counts(owner, SHEET) == counts(owner, SHEET.replace(",", ";")) == (0, 2)
    assert stored() == before


def test_a_deleted_match_is_skipped_while_it_can_be_restored(owner):
    counts(owner, SHEET)
    first = history(owner)[0]
    ok(owner.delete(at(first)), 204)
    reply = ok(upload(owner, SHEET), 201)
    assert (reply["created"], column(reply["warnings"], "code")) == (0, ["deleted_before"])
    backdate_deletion(first, days=31)
    assert counts(owner, SHEET) == (1, 1)


def test_another_match_on_the_day_of_an_imported_one_is_pointed_out(owner):
    counts(owner, SHEET)
    reply = ok(upload(owner, "Date,Anne,Bruno\n2024-03-08,90,15\n2024-03-08,5,45", dry_run=True))
    assert [(each["code"], each["meta"]) for each in reply["warnings"]] == [("same_day", {"date": "2024-03-08"})]


def test_twin_matches_are_both_kept_in_the_order_of_the_file(owner):
    sheet = "Match,Anne,Bruno\n1,10,-5\n2,10,-5\n3,-20,15\n"
    assert (counts(owner, sheet), counts(owner, sheet)) == ((3, 0), (0, 3))
    assert column(history(owner), "winner") == [0, 0, 1]


def test_a_bare_date_is_noon_so_that_it_is_the_same_day_east_and_west(owner):
    counts(owner, SHEET)
    assert column(history(owner), "played_at") == ["2024-03-01T12:00:00Z", "2024-03-08T12:00:00Z"]
    assert len(ok(owner.get("matches/?since=2024-03-01&until=2024-03-01"))["results"]) == 1
    assert b",2024-03-01," in export(owner, "csv")


@pytest.mark.parametrize("excess", [1, 2**20])
def test_a_large_file_is_refused_and_told_of_the_command(owner, excess):
    error = refused(upload(owner, b"{".ljust(MOST_FILE_BYTES + excess)), 413, "too_large")
    assert "rami import" in error["detail"]


def test_too_many_rows(owner):
    refused(upload(owner, "A,B\n" + "1,2\n" * (MOST_ROWS + 1000)), 413, "too_large")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr("rami.database.upgrading.upgrade", lambda: None)

    def run(raw, *args):
        (tmp_path / "scores").write_bytes(raw)
        out, err = io.StringIO(), io.StringIO()
        call_command("import", tmp_path / "scores", *args, stdout=out, stderr=err)
        return out.getvalue() + err.getvalue()

    return run


def test_the_command_previews_then_imports(owner, run):
    assert "Nothing was saved. New: 2." in run(SHEET.encode(), "--dry-run")
    assert history(owner) == []
    said = run(SHEET.encode())
    assert all(line in said for line in ("Anne: 90", "Saving matches: 2 of 2", "Imported: 2. Already there: 0."))
    assert len(history(owner)) == 2


def test_the_command_asks_which_club_and_names_a_bad_cell(owner, outsider, run):
    with pytest.raises(CommandError, match="--club"):
        run(SHEET.encode())
    with pytest.raises(CommandError, match="Row 3"):
        run(SHEET.replace("60", "6o").encode(), "--club", owner.user.default_club_id.hex)


def test_the_command_takes_an_export_of_any_size(owner, outsider, run):
    counts(owner, SHEET)
    run(export(owner, "json").ljust(2 * MOST_FILE_BYTES), "--club", outsider.user.default_club_id.hex)
    assert len(history(outsider)) == 2


def test_the_command_takes_corrections_and_undoes(owner, run):
    sheet = b"A=B,Bruno,Pot\n40,-30,5\n-15,60,5\n-5,25,5\n70,-10,5\n"
    flags = (
        "--rows",
        "4=split",
        "--dates",
        "4=2024-03-08",
        "--names",
        "A=B=Anne",
        "--per-file",
        '1={"scores": "rounds"}',
    )
    said = run(sheet, *flags, "--columns", "C=ignore")
    assert all(line in said for line in ("A=B → Anne", "New players: Anne, Bruno", "start on rows: 2, 4", "Pot=ignore"))
    assert history(owner)[0]["played_at"][:10] == "2024-03-08"
    call_command("import", "--undo", said.split("--undo ")[1].split()[0], stdout=io.StringIO())
    assert (history(owner), people(owner)) == ([], {})


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--rows", "4"), "KEY=VALUE"),
        (("--rows", "x=skip"), "rows: Each key"),
        (("--columns", "B=boss"), "Choose one of"),
    ],
)
def test_the_command_names_a_faulty_flag(owner, run, flags, said):
    with pytest.raises(CommandError, match=said):
        run(SHEET.encode(), *flags)


def test_several_files_are_one_import(owner):
    results = "Date,Anne,Dora\n2024-05-01,210,180\n"
    reply = ok(upload(owner, SHEET, results, SHEET, per_file={2: {"scores": "final"}}), 201)
    assert [(each["file"], each["status"], each["rounds"]) for each in reply["matches"]] == [
        *[(1, "new", 2)] * 2,
        (2, "new", 0),
        *[(3, "same", 2)] * 2,
    ]
    assert len(history(owner)) == 3


def test_one_bad_file_stops_them_all_and_is_named(owner):
    error = refused(upload(owner, SHEET, SHEET.replace("60", "6o")), 400, "bad_cell")
    assert (error["meta"]["file"], error["detail"][:8], history(owner)) == (2, "scores: ", [])


def test_the_limits_hold_for_all_the_files_together(owner):
    refused(upload(owner, *[b" " * (MOST_FILE_BYTES // 2 + 1)] * 2), 413, "too_large")


def test_a_refusal_tells_a_program_the_options_name(owner):
    error = refused(upload(owner, "Anne,Bruno\n65,-20\n195,90\n345,185\n515,245"), 400, "ambiguous_scores")
    assert "scores: rounds / running / final" in error["detail"]


@pytest.mark.parametrize(
    "option", [{"rows": "[1]"}, {"rows": "{"}, {"rows": {"a": "skip"}}, {"per_file": {1: {"x": 1}}}]
)
def test_a_faulty_option_is_refused(owner, option):
    assert upload(owner, SHEET, **option).status_code == 400


def test_the_reading_in_a_reply_can_be_sent_back(owner):
    sheet = "Rami\nGame 1 - 14/03/2024\n,Anne,Noé\n1,25,-75\n2,-5,100\n3,105,30\n,125,55"
    first = ok(upload(owner, sheet, dry_run=True))
    again = ok(upload(owner, sheet, dry_run=True, **first["files"][0]["reading"]))
    assert (again["matches"], again["warnings"]) == (first["matches"], [])


def test_a_date_in_the_future_is_pointed_out(owner):
    reply = ok(upload(owner, SHEET.replace("2024-03-08", "2124-03-08"), dry_run=True))
    assert [(each["code"], each["meta"]) for each in reply["warnings"]] == [("future_date", {"date": "2124-03-08"})]


def test_a_match_of_years_can_be_corrected_and_exported(owner, outsider):
    assert counts(owner, "Anne,Bruno\n" + "".join(f"{n % 7 * 5},{n * 37 % 150}\n" for n in range(2575))) == (1, 0)
    [match] = history(owner)
    shorter = ok(owner.delete(at(match, f"rounds/2/?version={match['version']}")))
    assert column(shorter["rounds"], "number") == list(range(1, 2575))
    assert column(shorter["rounds"], "id") == column(match["rounds"][:1] + match["rounds"][2:], "id")
    assert counts(outsider, export(owner, "json")) == (1, 0)
