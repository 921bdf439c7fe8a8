"""A made-up club, built through the same services as a real one."""

from datetime import datetime, timedelta
from random import Random
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Club, User
from accounts.services import clubs, users
from rami.database import transactions
from scoring.demo import deals
from scoring.models import Match
from scoring.services import matches, rounds

# A fixed id, so that a second run finds the demo club and never mistakes a real club of the same name for it.
CLUB_ID = UUID("de305000-0000-4000-8000-000000000500")
REGULARS = ["Anne", "Bruno", "Chloé", "David", "Mamie Jo", "Samir"]
FINISHED_MATCHES = 12
SEED = 500


def owner() -> User | None:
    return User.objects.filter(memberships__club=CLUB_ID, memberships__is_owner=True).first()


@transactions.write(alone=True)
def create() -> User:
    user = _found_club()
    chance = Random(SEED)
    now = timezone.now()
    notes = _notes()
    for index in range(FINISHED_MATCHES):
        day = now - timedelta(weeks=2 * (FINISHED_MATCHES - index), days=chance.randrange(5))
        evening = day.replace(hour=19, minute=chance.randrange(60))
        match = _start(user, chance.sample(REGULARS, chance.choice([3, 3, 4, 4])), evening, notes.get(index, ""))
        while not match.ended:
            _play_round(match, chance)
    match = _start(user, REGULARS[:3], now - timedelta(minutes=40), "")
    for _round in range(4):
        _play_round(match, chance)
    return user


def _found_club() -> User:
    user = users.create_guest(_("Demo"))
    first = user.default_club_id
    club = Club.objects.create(id=CLUB_ID, name=_("Sunday cards (demo)"))
    clubs.add_member(club, user)
    clubs.pass_on(club)
    clubs.delete_club(user, first)
    user.refresh_from_db()
    return user


def _notes() -> dict[int, str]:
    return {
        1: _("On the terrace, until the wind took the discard pile."),
        4: _("Power cut: we finished by candlelight."),
        8: _("Birthday cake between rounds."),
        11: _("The loser does the dishes."),
    }


def _start(user: User, players: list[str], played_at: datetime, note: str) -> Match:
    return matches.start(user, players, played_at=played_at, note=note)[0]


def _play_round(match: Match, chance: Random) -> None:
    entries = deals.finished_round([seat.name for seat in match.seats.select_related("player")], chance)
    rounds.add(match, deals.typed(entries, match.rules) if chance.random() < 0.25 else entries)
