"""The owner's links that read a club's standings, and nothing else."""

import pytest

from tests.client import ok, refused
from tests.forms import browser
from tests.imports.transfer import club_path
from tests.scoring.helpers import at, holder, share, start
from tests.stats.reading import of_club


@pytest.fixture
def link(owner):
    return ok(owner.post(club_path(owner, "links/")), 201)


def test_it_reads_its_clubs_standings_until_it_is_revoked(owner, link):
    start(owner, totals=[515, 340, 0])
    assert ok(owner.get(club_path(owner, "links/")))["results"] == [link]
    assert ok(holder(link).get(club_path(owner, "stats/"))) == of_club(owner)
    assert "Bruno" in browser().get(link["url"]).text
    ok(owner.delete(club_path(owner, f"links/{link['id']}/")), 204)
    ok(holder(link).get(club_path(owner, "stats/")), 401)
    assert "revoked" in browser().get(link["url"]).text


def test_it_opens_nothing_else(owner, outsider, link):
    match = start(owner)
    refused(holder(link).get(club_path(outsider, "stats/")), 404, "not_found")
    player = f"players/{match['seats'][0]['player']}/"
    for path in (
        at(match),
        "matches/",
        player,
        f"{player}stats/",
        *(club_path(owner, tail) for tail in ("", "links/")),
    ):
        ok(holder(link).get(path), 401)
    ok(holder(link).post("matches/", {"players": ["One", "Two"]}), 401)
    assert browser().get(f"/t/{link['secret']}/").status_code == 404
    assert browser().get(f"/s/{share(owner, match)['secret']}/").status_code == 404


def test_only_the_owner_makes_sees_and_revokes_them(owner, member, link):
    links = club_path(owner, "links/")
    for reply in (member.get(links), member.post(links), member.delete(f"{links}{link['id']}/")):
        ok(reply, 403)
    page = f"/clubs/{link['club']}/standings/share/"
    assert link["secret"] in browser(owner).get(page).text
    assert link["secret"] not in browser(member).get(page).text


@pytest.mark.parametrize("removed", [True, False])
def test_it_ends_when_a_member_is_removed_or_deletes_their_account(owner, member, link, removed):
    ok(owner.delete(club_path(owner, f"members/{member.user.pk}/")) if removed else member.delete("me/"), 204)
    ok(holder(link).get(club_path(owner, "stats/")), 401)
