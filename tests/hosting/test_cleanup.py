from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Club, User
from accounts.services import clubs, users
from scoring.models import Seat
from scoring.services import periodic_cleanup
from tests.accounts.helpers import ANNE
from tests.client import ok
from tests.imports.transfer import SHEET, counts
from tests.play.helpers import create, guest, join, stored


def sweep(days=31):
    User.objects.update(created_at=timezone.now() - timedelta(days=days))
    periodic_cleanup.remove_empty_guests()


def start(client):
    return ok(client.post("matches/", {"players": ["Anne", "Bruno"]}), 201)


def show_a_former_members_game(client):
    create(guest(), bots=["easy"])
    Seat.objects.filter(bot="").update(club=client.user.default_club)


HISTORIES = {
    "match": start,
    "deleted match": lambda client: ok(client.delete(f"matches/{start(client)['id']}/"), 204),
    "player": lambda client: ok(client.post("players/", {"name": "Anne"}), 201),
    "import": lambda client: counts(client, SHEET),
    "own game": lambda client: create(client, bots=["easy"]),
    "waiting game": lambda client: create(client, humans=2),
    "another's game": lambda client: ok(join(client, create(guest(), humans=2))),
    "former member's game": show_a_former_members_game,
    "invitation": lambda client: client.user.default_club.invitations.create(),
    "member": lambda client: clubs.add_member(client.user.default_club, guest().user),
    "another's club": lambda client: clubs.add_member(guest().user.default_club, client.user),
    "password": lambda client: users.register(**ANNE, caller=client.user),
}


def test_an_empty_guest_goes_after_thirty_days(owner):
    sweep(days=29)
    ok(owner.get("me/"))
    sweep()
    assert (User.objects.count(), Club.objects.count()) == (0, 0)


@pytest.mark.parametrize("kind", HISTORIES)
def test_history_is_kept(owner, kind):
    HISTORIES[kind](owner)
    before = stored(), set(User.objects.all())
    guest("Empty")
    sweep()
    assert (stored(), set(User.objects.all())) == before
