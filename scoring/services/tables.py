"""An evening with more people than one table seats: drawing who plays whom, and starting their matches."""

import random
import re
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any
from uuid import UUID

from accounts.models import User
from accounts.services import clubs
from accounts.services.writing import acting_as
from rami.database import transactions
from scoring import access, problems
from scoring.models import Match, MatchQuerySet, Mode, Player, Stop
from scoring.queries.periods import Period
from scoring.services import matches

SMALLEST, USUAL, LARGEST = 3, 4, 5
# Other writes wait for a draw, which takes about a third of a second at this size.
MOST_PEOPLE = 60
# The note of a drawn match, which reads the same in English and French.
NOTE = "Table {}"
_ANY_NOTE = f"^{NOTE.format('[0-9]+')}$"


def share_out(people: Sequence[str]) -> list[Sequence[str]]:
    """Tables of three to five, as near to four as the number allows, and never more than one apart."""
    tables = (len(people) + USUAL // 2) // USUAL
    return [people[first::tables] for first in range(tables)]


def tonight(club_id: UUID) -> MatchQuerySet:
    """The matches begun at the club's tables tonight, deleted ones included."""
    begun = Match.objects.whole().filter(Period.tonight().matches(), club=club_id, mode=Mode.TABLE, import_key="")
    return begun.exclude(stopped=Stop.RESULT)


def draw(user: User, club_id: UUID, people: Sequence[UUID], rules: Mapping[str, Any]) -> None:
    if not SMALLEST <= len(people) <= MOST_PEOPLE:
        raise problems.CannotDraw(fewest=SMALLEST, most=MOST_PEOPLE, ticked=len(people))
    # Alone, so that two phones that draw together do not seat everyone twice.
    with acting_as(user, alone=True):
        in_play = tonight(clubs.membership(user, club_id).club_id).present().filter(ended="")
        if busy := Player.objects.filter(pk__in=people, seats__match__in=in_play, seats__left=False).first():
            raise problems.AlreadyAtATable(player=busy.name)
        taken = set(in_play.values_list("note", flat=True))
        names = (name for number in count(1) if (name := NOTE.format(number)) not in taken)
        for table in share_out(random.sample([str(each) for each in people], len(people))):
            matches.start(user, table, club=club_id, rules=rules, note=next(names))


def is_drawn(match: Match) -> bool:
    return bool(re.match(_ANY_NOTE, match.note))


def not_begun(club_id: UUID) -> MatchQuerySet:
    """Tonight's drawn tables that have no round yet."""
    return tonight(club_id).present().filter(note__regex=_ANY_NOTE, ended="", round_count=0)


def call_off(user: User, club_id: UUID, match_ids: Sequence[UUID]) -> None:
    """Delete those of these tables that have still not begun. They can be restored, like any match."""

    def step() -> bool:
        if table := not_begun(club_id).filter(pk__in=match_ids[:MOST_PEOPLE]).first():
            with access.writing(user, table.pk, alone=True) as match:
                matches.delete(match)
        return table is not None

    transactions.in_batches(step)
