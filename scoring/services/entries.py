"""Scoring the entries of a request, with errors that name the player at fault."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from rami.problems.refusal_messages import BrokenRule
from rami.rules import Entry, Notation, Refusal, Rules, Scored, read_cards, read_groups, score_round

Given = Mapping[str, Any]


def score(given: Sequence[Given], players: Sequence[str | None], rules: Rules, notation: Notation) -> list[Scored]:
    try:
        return score_round([_read(entry, index, notation) for index, entry in enumerate(given)], rules)
    except Refusal as refusal:
        index = refusal.facts["entry"]
        attr = f"entries.{index}.{refusal.facts['field']}"
        about = players[index] or _("Entry %(number)s") % {"number": index + 1}
        raise BrokenRule(refusal, attr, about=about, notation=notation, player=players[index]) from None


def _read(given: Given, index: int, notation: Notation) -> Entry:
    cards: dict[str, Any] = {}
    for field, read in (("melded", read_groups), ("hand", read_cards)):
        try:
            cards[field] = read(given.get(field) or "", notation)
        except Refusal as refusal:
            raise refusal.at(entry=index, field=field) from None
    return Entry(
        **cards,
        typed=given.get("score"),
        sat_out=given.get("sat_out", False),
        went_out=given.get("went_out", False),
    )
