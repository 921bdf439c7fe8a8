"""Clubs and members that were never given a name."""

import re

from accounts.services import clubs, users
from tests.client import Client, ok
from tests.forms import browser
from tests.scoring.helpers import start


def test_unnamed_clubs_go_by_their_players_and_twins_are_numbered(owner):
    twin, _empty = (clubs.create_club(owner.user).club_id for _club in range(2))
    start(owner)
    start(owner, club=str(twin))
    phone = browser(owner)
    names = re.findall(r'class="check lead">([^<]+)', phone.get("/account/").text)
    assert names == ["Anne, Bruno &amp; co, no. 1", "Anne, Bruno &amp; co, no. 2", "New club"]
    assert f"member of “{names[1]}” to “{names[0]}”" in phone.get(f"/clubs/{twin}/").text


def test_a_clubs_name_stays_text_in_a_confirmation(owner):
    other = clubs.create_club(owner.user).club_id
    ok(owner.patch(f"clubs/{other}/", {"name": '"><b>x'}))
    shown = browser(owner).get(f"/clubs/{owner.user.default_club_id}/").text
    assert "“&quot;&gt;&lt;b&gt;x”" in shown
    assert "<b>x" not in shown


def test_guests_go_by_their_player_or_a_number(db):
    first, second, third = (Client(users.create_guest()) for _guest in range(3))
    club = first.user.default_club
    for guest in (second, third):
        clubs.add_member(club, guest.user)
    ok(first.patch(f"players/{start(first)['seats'][1]['player']}/", {"user": str(second.user.pk)}))
    members = browser(first).get(f"/clubs/{club.pk}/").text.partition("<h2>Members")[2]
    assert re.findall(r"<div>\s+(.+)", members)[:3] == ["Guest, no. 1 (you)", "Bruno", "Guest, no. 2"]


def default_after_bringing(guest, user):
    users.take_over(guest, user)
    user.refresh_from_db()
    return user.default_club_id


def test_an_invited_guest_who_logs_in_stays_in_that_club(owner, outsider):
    start(outsider)
    club = owner.user.default_club_id
    guest = users.create_invited_guest(clubs.invite(owner.user, club).secret)
    assert default_after_bringing(guest, outsider.user) == club


def test_a_guests_own_club_replaces_only_an_empty_one(owner):
    first, second = (Client(users.create_guest()) for _guest in range(2))
    club = start(first)["club"]
    start(second)
    assert str(default_after_bringing(first.user, owner.user)) == club
    assert str(default_after_bringing(second.user, owner.user)) == club
