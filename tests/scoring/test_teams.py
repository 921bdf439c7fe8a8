"""Partnerships at a real table. How they win is in `cases/endings.json`."""

import json

import pytest
from openskill.models import PlackettLuce

from tests.client import ok, refused
from tests.imports.transfer import counts, export, history, upload
from tests.scoring.helpers import NAMES, at, column, play, start, stored, totals, typed
from tests.stats.reading import of_club, of_player, pick

ACROSS = [[0, 2], [1, 3]]


@pytest.fixture
def match(owner):
    return play(owner, start(owner, 4, teams=ACROSS), 100, 120, 50, -20)


def test_a_side_has_a_total_and_its_players_keep_theirs(match):
    assert match["teams"] == [
        {"seats": [0, 2], "total": 150, "to_go": 350, "rank": 1},
        {"seats": [1, 3], "total": 100, "to_go": 400, "rank": 2},
    ]
    assert totals(match) == [100, 120, 50, -20]
    assert [pick(seat, "rank", "to_go") for seat in match["seats"]] == [(1, 350), (2, 400)] * 2


def test_without_partners_there_are_no_teams(owner):
    assert pick(start(owner), "teams", "winners") == (None, [])


@pytest.mark.parametrize(
    ("players", "teams", "said"),
    [
        (4, [], "exactly one side"),
        (4, [[0, 1], [1, 2]], "exactly one side"),
        (4, [[0, 1], [2, 4]], "from 0 to 3"),
        (4, [[0, 1], [2, -1]], "from 0 to 3"),
        (5, [[0, 1], [2, 3]], "from 0 to 4"),
        (5, [[0, 1], [2, 3, 4]], "equal size"),
        (4, [[0, 1, 2, 3]], "two to four sides"),
        (4, [[0, 1], [2, 3], []], "equal size"),
        (2, [[0], [1]], "at least two players"),
    ],
)
def test_sides_that_make_no_sense(owner, players, teams, said):
    before = stored()
    reply = owner.post("matches/", {"players": NAMES[:players], "teams": teams})
    error = refused(reply, 400, "invalid_teams")
    assert (said in error["detail"], error["attr"]) == (True, "teams")
    assert stored() == before


def test_nobody_joins_or_leaves(owner, match):
    before = stored()
    refused(owner.post(at(match, "seats/"), {"player": "Zoé"}), 409, "fixed_teams")
    refused(owner.delete(at(match, "seats/1/")), 409, "fixed_teams")
    refused(owner.patch(at(match, "seats/1/"), {"left": True}), 409, "fixed_teams")
    assert stored() == before


def test_someone_can_sit_out_take_over_a_seat_or_start_ahead(owner, match):
    body = typed(10, 10, 10)
    body["entries"].append({"player": "David", "sat_out": True})
    ok(owner.post(at(match, "rounds/"), body), 201)
    match = ok(owner.patch(at(match, "seats/3/"), {"player": "Zoé", "starting_score": 400}))
    assert (column(match["teams"], "total"), match["winners"]) == ([170, 510], [1, 3])


def test_ended_early_it_goes_to_the_leading_side_and_not_the_best_player(owner, match):
    assert pick(ok(owner.post(at(match, "finish/"))), "ended", "winners") == ("early", [0, 2])


def test_a_result_can_have_sides(owner):
    assert start(owner, 4, teams=ACROSS, totals=[300, 10, 0, 295])["winners"] == [1, 3]


def test_a_rematch_keeps_the_partners_wherever_they_now_sit(owner, match):
    ok(owner.patch(at(match, "seats/2/"), {"place": 1}))
    again = ok(owner.post(at(match, "rematch/")), 201)
    names = column(again["seats"], "name")
    assert [[names[seat] for seat in team["seats"]] for team in again["teams"]] == [NAMES[0:3:2], NAMES[1:4:2]]


def test_both_partners_get_the_win_and_are_rated_as_a_team(owner, match):
    play(owner, match, 400, 0, 0, 0)
    play(owner, start(owner, 4, teams=[[0, 1], [2, 3]]), 0, 0, 500, 0)
    start(owner, 4, teams=ACROSS, totals=[5, 5, 5, 5])

    model = PlackettLuce()
    (a, c), (b, d) = model.rate([[model.rating(), model.rating()] for _side in ACROSS], ranks=[1, 2])
    (a, b), (c, d) = model.rate([[a, b], [c, d]], ranks=[2, 1])
    (a, c), (b, d) = model.rate([[a, c], [b, d]], ranks=[1, 1])
    rows = {row["name"]: pick(row, "matches", "wins", "rating") for row in of_club(owner)["leaderboard"]}
    skills = zip(NAMES, (1, 0, 2, 1), (a, b, c, d), strict=False)
    assert rows == {name: (3, wins, round(40 * (skill.mu - skill.sigma))) for name, wins, skill in skills}

    chloe = of_player(owner, "Chloé")
    assert [pick(each, "name", "matches", "wins") for each in chloe["partners"]] == [("Anne", 2, 1), ("David", 1, 1)]
    rivals = [pick(each, "name", "ahead", "level", "behind") for each in chloe["head_to_head"]]
    assert rivals == [("Bruno", 2, 1, 0), ("David", 1, 1, 0), ("Anne", 1, 0, 0)]
    assert chloe["longest_streak"] == 2
    assert ok(owner.get(f"players/{chloe['player']}/stats/?since=2020-01-01"))["partners"] == chloe["partners"]
    assert of_club(owner)["records"]["shortest_match"] is None


def test_partners_who_sat_out_every_round_share_the_result(owner, outsider):
    match, body = start(owner, 4, teams=ACROSS), typed(None, None, 502)
    body["entries"] += [{"player": name, "sat_out": True} for name in ("Bruno", "David")]
    body["entries"].append({"player": "Anne", "score": 0})
    ok(owner.post(at(match, "rounds/"), body), 201)
    rows = {row["name"]: pick(row, "matches", "wins") for row in of_club(owner)["leaderboard"]}
    assert rows == {"Anne": (1, 1), "Bruno": (1, 0), "Chloé": (1, 1), "David": (1, 0)}
    file = export(owner, "csv")
    assert (counts(outsider, file), ok(upload(owner, file, dry_run=True))["warnings"]) == ((1, 0), [])
    assert told(history(outsider)[0]) == told(history(owner)[0])


def told(match):
    names = column(match["seats"], "name")
    sides = [({names[seat] for seat in team["seats"]}, team["total"]) for team in match["teams"] or ()]
    return sides, {names[seat] for seat in match["winners"]}, match["status"], match["note"]


@pytest.mark.parametrize(("kind", "language"), [("json", "en"), ("csv", "en"), ("csv", "fr")])
def test_exports_bring_the_sides_back(owner, outsider, kind, language):
    play(owner, start(owner, 2), 500, 1)
    play(owner, start(owner, 4, teams=ACROSS, note="=one\ntwo"), 300, 400, 210, 0)
    play(owner, play(owner, start(owner, 4, teams=[[1, 2], [0, 3]], rules={"rounds": 3}), 600, 0, 0, 0), 1, 2, 3, 4)
    start(owner, 4, teams=ACROSS, totals=[1, 2, 3, -4], note="Partners: last week = 300")
    odd = ["=Tom & Jerry", "Anne = 5", "=Tom", "R&B"]
    ok(owner.post("matches/", {"players": odd, "teams": ACROSS, "totals": [1, 2, 3, 4]}), 201)
    file = export(owner, kind, HTTP_ACCEPT_LANGUAGE=language)
    assert counts(outsider, file) == (5, 0)
    assert list(map(told, history(outsider))) == list(map(told, history(owner)))
    assert history(outsider)[2]["rules"]["rounds"] == 3
    assert not ok(upload(owner, file, dry_run=True))["warnings"]


def test_the_csv_shows_each_sides_total(owner, match):
    assert "Partners: Anne & Chloé = 150\nPartners: Bruno & David = 100" in export(owner, "csv").decode()


@pytest.mark.parametrize(("written", "edited"), [("Anne & ", "Anne\N{NO-BREAK SPACE}&  "), ("= 100", "= 100\nRain")])
def test_sides_outlast_an_edit_to_their_cell(owner, outsider, match, written, edited):
    counts(outsider, export(owner, "csv").decode().replace(written, edited))
    assert told(history(outsider)[0])[0] == told(match)[0]


def test_a_second_column_of_notes_hides_neither_the_sides_nor_that_play_goes_on(owner, outsider, match):
    header, *rows = export(owner, "csv").decode().removesuffix("\r\n").split("\r\n")
    counts(outsider, "\r\n".join([f"{header},Remarks", *(f"{row},checked" for row in rows)]))
    assert told(history(outsider)[0]) == (*told(match)[:3], "checked")


def test_partners_who_are_not_in_the_sheet_give_a_warning(owner, outsider, match):
    reply = ok(upload(outsider, export(owner, "csv").decode().replace("& David", "& Dave")), 201)
    assert column(reply["warnings"], "code") == ["unknown_partners"]
    assert "Bruno & Dave" in history(outsider)[0]["note"]


@pytest.mark.parametrize(
    ("fields", "version"), [({}, 1), ({"teams": ACROSS}, 2), ({"rules": {"high_ace": 20}}, 2), ({"rules": "fives"}, 1)]
)
def test_an_export_is_of_format_2_only_if_it_must_be(owner, fields, version):
    start(owner, 4, **fields)
    written = json.loads(export(owner, "json"))
    assert (written["format"], len(written["matches"][0]["rules"])) == (version, 13 + ("high_ace" in str(fields)))


@pytest.mark.parametrize("teams", [[[0, 1], [2, 9]], [[0], [1], [2], [3]], []])
def test_an_export_with_damaged_sides_is_refused(owner, outsider, match, teams):
    written = json.loads(export(owner, "json"))
    written["matches"][0]["teams"] = teams
    refused(upload(outsider, json.dumps(written)), 400, "invalid_archive")


def test_other_sides_make_it_a_changed_match(owner, match):
    written = json.loads(export(owner, "json"))
    written["matches"][0]["teams"] = [[0, 1], [2, 3]]
    assert ok(upload(owner, json.dumps(written), changed="update"), 201)["updated"] == 1
    assert column(history(owner)[0]["teams"], "total") == [220, 30]
