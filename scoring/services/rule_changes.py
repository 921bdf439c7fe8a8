"""Changing a match's rules only once the person has seen what that does to its scores."""

import hashlib
from collections.abc import Mapping
from typing import Any, NamedTuple
from uuid import UUID

from django.db import transaction

from accounts.models import User
from scoring.models import Match, Mode
from scoring.queries import scoresheet, sides
from scoring.services import matches, rescoring


class Standing(NamedTuple):
    """Where a match stands. `names` and `totals` are those of its sides, in order."""

    names: list[str]
    totals: list[int]
    is_over: bool
    winner: str | None


class Effect(NamedTuple):
    before: Standing
    after: Standing

    @property
    def digest(self) -> str:
        """Sent back to confirm this effect, and no other."""
        return hashlib.sha256(repr(self).encode()).hexdigest()

    def rows(self) -> list[tuple[str, int, int]]:
        return list(zip(self.before.names, self.before.totals, self.after.totals, strict=True))


def change_if_confirmed(user: User, match_id: UUID, options: Mapping[str, Any], confirmed: str | None) -> Effect | None:
    """Change a match's rules, or else store nothing and return the effect that must first be confirmed.

    The change is made and then rolled back, so that what is shown is exactly what saving would do.
    """
    with rescoring.writing(user, match_id, options) as (match, counted):
        if match.mode == Mode.TABLE and match.rules.changed(options) == match.rules:
            return None
        before = _standing(match)
        matches.change(user, match, {"rules": options}, counted)
        effect = Effect(before, _standing(match))
        if effect.after == before or confirmed == effect.digest:
            return None
        transaction.set_rollback(True)
        return effect


def _standing(match: Match) -> Standing:
    every_side = sides.of(scoresheet.seats_of(match))
    winner = sides.winning(match, every_side)
    names, totals = [side.name for side in every_side], [side.total for side in every_side]
    return Standing(names, totals, bool(match.ended), winner.name if winner else None)
