"""Importing a sheet that has grown, or an export that is newer."""

import pytest

from scoring.imports import service, storing
from scoring.imports.options import Options
from scoring.models import Match, OtherName
from tests.client import ok, refused
from tests.imports.reader import sample
from tests.imports.transfer import SHEET, counts, export, history, people, upload
from tests.scoring.helpers import at, column, play, result, start, stored, totals

# What release 0.1.0 stored for `SHEET`.
KEYS = {"b1d5a84841967acd78887d5a7709a51a", "73d1fabee139288008b714871a873309"}
UNDATED = "Anne,Bruno\n40,-35\n-10,65\n85,5\n20,45\n"


def statuses(client, *contents, **options):
    return column(ok(upload(client, *contents, dry_run=True, **options))["matches"], "status")


def update(client, content, **options):
    reply = ok(upload(client, content, changed="update", **options), 201)
    return reply["created"], reply["updated"], reply["skipped"]


@pytest.mark.parametrize(
    "newer",
    [
        pytest.param(UNDATED + "70,10", id="a row more"),
        pytest.param(UNDATED.replace("40,", "45,"), id="a corrected score"),
        pytest.param(UNDATED.replace("-10,65\n", ""), id="a row less"),
        pytest.param("Anne,Bruno,Zoé\n40,-35,5\n-10,65,50\n85,5,-20\n20,45,15", id="a player more"),
        pytest.param(f"14/03/2024\n{UNDATED}", id="a date"),
    ],
)
def test_a_changed_match_is_updated_only_when_asked(owner, newer):
    counts(owner, UNDATED)
    before = stored()
    reply = ok(upload(owner, newer), 201)
    assert (column(reply["matches"], "status"), reply["warnings"][0]["code"]) == (["changed"], "changed")
    assert stored() == before
    assert update(owner, newer) == (0, 1, 0)
    assert [totals(match) for match in history(owner)] == [list(reply["matches"][0]["totals"].values())]
    assert statuses(owner, newer) == ["same"]
    assert statuses(owner, UNDATED) == (["same"] if newer.endswith(UNDATED) else ["changed"])


def test_an_update_keeps_what_the_sheet_does_not_say(owner):
    counts(owner, UNDATED)
    ok(owner.patch(at(history(owner)[0]), {"played_at": "2020-05-01", "note": "Lake", "rules": {"target": 300}}))
    update(owner, UNDATED + "70,10")
    [match] = history(owner)
    assert (match["played_at"][:10], match["note"], match["rules"]["target"]) == ("2020-05-01", "Lake", 300)


def test_a_match_that_only_looks_changed_can_be_added(owner):
    counts(owner, UNDATED)
    assert [counts(owner, UNDATED + "70,10", changed="add") for _time in range(2)] == [(1, 0), (0, 1)]


def test_other_matches_of_the_same_players_are_new(owner):
    counts(owner, UNDATED)
    assert statuses(owner, "Anne,Bruno\n40,-35\n10,25\n-20,90") == ["new"]
    assert statuses(owner, SHEET + "2024-03-15,5,10,") == ["new"] * 3


def test_a_date_can_be_given_later(owner):
    counts(owner, UNDATED)
    assert update(owner, UNDATED, date="2024-03-14") == (0, 1, 0)
    assert column(history(owner), "played_at") == ["2024-03-14T12:00:00Z"]
    assert statuses(owner, UNDATED) == statuses(owner, UNDATED, date="2024-03-14") == ["same"]


def test_the_first_releases_fingerprints_still_match(owner):
    counts(owner, SHEET)
    assert set(Match.objects.values_list("import_key", flat=True)) == KEYS


def test_games_that_were_read_as_one_are_not_counted_twice(owner):
    sheet = sample("shapes/stacked-games.tsv")
    counts(owner, sheet, rows={8: "join", 14: "join"})
    assert (statuses(owner, sheet), update(owner, sheet)) == (["changed"] * 3, (0, 3, 0))
    assert column(history(owner), "round_count") == [4, 4, 3]
    assert update(owner, sheet, rows={8: "join", 14: "join"}) == (0, 1, 0)
    assert column(history(owner), "round_count") == [11]


def test_results_that_were_read_as_rounds_are_not_counted_twice(owner):
    sheet = sample("shapes/row-per-game.csv")
    counts(owner, sheet, scores="rounds", ignore="Game name")
    assert update(owner, sheet) == (0, 4, 0)
    assert column(history(owner), "ended") == ["result"] * 4


def test_running_totals_that_lost_their_last_round_are_recognised(owner):
    sheet = sample("shapes/short-running-totals.csv")
    counts(owner, sheet, scores="running", rows={5: "skip"})
    assert update(owner, sheet, scores="running") == (0, 1, 0)


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_a_newer_export_updates_its_match(owner, outsider, kind):
    match = play(owner, start(owner, 2, rules={"target": 1000}), 600, 20)
    older = export(owner, kind)
    counts(outsider, older)
    assert result(history(outsider)[0]) == ("playing", None, None)
    play(owner, match, 450, 20)
    assert (statuses(outsider, older), statuses(outsider, export(owner, kind))) == (["same"], ["changed"])
    assert update(outsider, export(owner, kind)) == (0, 1, 0)
    [copy] = history(outsider)
    assert (totals(copy), copy["winner"], statuses(owner, export(outsider, kind))) == ([1050, 40], 0, ["same"])


@pytest.mark.parametrize("remembered", [True, False])
def test_old_names_still_find_their_players(owner, remembered):
    counts(owner, SHEET)
    ids = people(owner)
    ok(owner.patch(f"players/{ids['Anne']}/", {"name": "Annie"}))
    into = ok(owner.post("players/", {"name": "Clo"}), 201)["id"]
    ok(owner.post(f"players/{ids['Chloé']}/merge/", {"into": into}))
    ok(owner.patch(f"players/{into}/", {"name": "Cloclo"}))
    later = "2024-04-01,5,10,15"
    if not remembered:
        OtherName.objects.all().delete()
    assert counts(owner, f"Date,Anne,Bruno,Chloé\n{later}" if remembered else SHEET + later)[0] == 1
    assert column(history(owner)[-1]["seats"], "name") == ["Annie", "Bruno", "Cloclo"]


def test_a_sheet_in_which_a_name_was_changed_too_is_the_same(owner):
    counts(owner, SHEET)
    ok(owner.patch(f"players/{people(owner)['Anne']}/", {"name": "Annie"}))
    assert statuses(owner, SHEET.replace("Anne", "Annie")) == ["same", "same"]


def test_who_a_name_is_can_be_said_and_is_remembered(owner):
    robert = ok(owner.post("players/", {"name": "Robert"}), 201)["id"]
    reply = ok(upload(owner, UNDATED, names={"bruno": robert, "Anne": "Annie"}), 201)
    assert [(each["player"], each["new"]) for each in reply["names"]] == [("Annie", True), ("Robert", False)]
    counts(owner, SHEET)
    assert set(people(owner)) == {"Robert", "Annie", "Chloé"}
    assert ok(upload(owner, "Bruno,Zoé\n5,10", names={"Bruno": "Bruno"}), 201)["names"][0]["new"]


def test_names_cannot_be_given_to_one_player_twice_or_to_a_stranger(owner, outsider):
    assert refused(upload(owner, SHEET, names={"Anne": "Bruno"}), 400, "duplicate_player")["meta"]["option"] == "names"
    stranger = ok(outsider.post("players/", {"name": "Eve"}), 201)["id"]
    refused(upload(owner, SHEET, names={"Anne": stranger}), 400, "unknown_player")
    assert history(owner) == []


RESULTS = "Date,Anne,Bruno\n03/04/2024,515,280\n05/04/2024,230,525\n"


@pytest.mark.parametrize(
    ("older", "newer", "expected"),
    [
        ("Anne,Bruno\n515,280\n230,525", RESULTS, ["changed", "changed"]),
        ("Anne,Bruno\n515,280\n230,525", "Anne,Bruno\n515,290\n230,525", ["changed", "same"]),
        (RESULTS, RESULTS.replace("05/", "06/"), ["same", "changed"]),
        (RESULTS, RESULTS + "05/14/2024,510,300", ["changed", "changed", "new"]),
        (RESULTS, RESULTS + "05/04/2024,230,505", ["same", "same", "new"]),
        (RESULTS, "Date,Anne,Bruno\n03/04/2024,515,125", ["new"]),
        (RESULTS, "Anne,Bruno\n515,280", ["new"]),
    ],
)
def test_edited_results(owner, older, newer, expected):
    counts(owner, older)
    assert statuses(owner, newer) == expected


def test_short_games_that_were_read_as_one(owner):
    sheet = "Anne,Bruno\n25,-75\nAnne,Bruno\n-5,100\n105,30\nAnne,Bruno\n15,20"
    counts(owner, sheet, rows={4: "join", 7: "join"})
    assert statuses(owner, sheet) == ["changed"] * 3


def test_a_correction_to_a_match_that_was_dated_here(owner):
    counts(owner, UNDATED, date="2024-03-14")
    assert statuses(owner, UNDATED.replace("65", "70")) == ["changed"]


@pytest.mark.parametrize("name_reused", [False, True])
def test_a_grown_sheet_finds_a_player_whose_name_was_forgotten_or_reused(owner, name_reused):
    counts(owner, UNDATED)
    ok(owner.patch(f"players/{people(owner)['Anne']}/", {"name": "Annie"}))
    if name_reused:
        ok(owner.post("players/", {"name": "Anne"}), 201)
    else:
        OtherName.objects.all().delete()
    assert update(owner, UNDATED + "70,10") == (0, 1, 0)
    assert column(history(owner)[0]["seats"], "name") == ["Annie", "Bruno"]


def test_an_update_that_would_remove_rounds_says_so(owner):
    counts(owner, UNDATED + "70,10\n15,25")
    warnings = ok(upload(owner, UNDATED, changed="update", dry_run=True))["warnings"]
    assert [(each["code"], each["meta"]) for each in warnings] == [("fewer_rounds", {"count": 2})]


def test_two_versions_in_one_import(owner, outsider):
    refused(upload(owner, UNDATED, UNDATED + "70,10"), 400, "two_versions")
    match = play(owner, start(owner, 2), 60, 20)
    older = export(owner, "json")
    counts(outsider, older)
    play(owner, match, 45, 20)
    ok(upload(outsider, export(owner, "json"), export(owner, "csv"), changed="update"), 201)
    assert column(history(outsider), "round_count") == [2]
    other_club = ok(outsider.post("clubs/", {"name": "Work"}), 201)["id"]
    refused(upload(outsider, older, export(owner, "json"), club=other_club), 400, "two_versions")


def test_an_export_whose_rules_changed(owner, outsider):
    match = play(owner, start(owner, 2), 160, 20)
    counts(outsider, export(owner, "json"))
    ok(owner.patch(at(match), {"rules": {"target": 100}}))
    assert statuses(outsider, export(owner, "json")) == ["changed"]


def test_what_is_saved_during_an_update_is_not_lost(owner):
    counts(owner, UNDATED)
    [match] = history(owner)

    def meanwhile(done, total):
        ok(owner.patch(at(match), {"note": "Rain"}))

    longer = [("", f"{UNDATED}70,10".encode())]
    with pytest.raises(storing.Interrupted):
        service.import_files(
            owner.user.default_club, longer, Options(changed="update"), dry_run=False, progress=meanwhile
        )
    assert column(history(owner), "note") == ["Rain"]


@pytest.mark.parametrize("name", ["players-as-rows.csv", "long-two-figures.csv"])
def test_sheets_whose_titles_were_taken_for_players(owner, name):
    sheet = sample(f"shapes/{name}")
    misread = ("R1", "R2", "R3", "R4") if "rows" in name else ("round_points", "running_points")
    created, _skipped = counts(owner, sheet, players=",".join(misread), scores="rounds")
    assert update(owner, sheet) == (0, created, 0)
    assert not {seat["name"] for match in history(owner) for seat in match["seats"]} & set(misread)
