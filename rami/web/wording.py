"""Putting the rules' refusals into words."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rami.rules import Notation, Refusal, read_card
from rami.rules.notation import write_in
from rami.web.problems import Problem

_NOT_A_MELD = _("%(cards)s is not a meld: %(why)s")
_WHY_NOT = {
    "too_short": _("it takes at least three cards."),
    "only_jokers": _("it takes at least one card that is not a joker."),
    "ace_mark": _("the ace is marked for the wrong end. It is low only before the 2."),
    "set_too_long": _("a set has at most four cards, even with two decks."),
    "set_suits": _("the cards of a set are all of different suits."),
    "neither": _("it is neither one run nor one set. Give each meld as a group of its own."),
    "run_suits": _("the cards of a run are all of one suit. Give lay-offs as groups of their own."),
    "round_the_corner": _("an ace goes before the 2 or after the king, never both."),
    "run_gap": _("the cards of a run follow each other with no gap. Give lay-offs as groups of their own."),
}

MESSAGES: dict[tuple[str, str | None], StrOrPromise] = {
    ("unknown_card", None): _("“%(card)s” is not a card. Write cards like 7H, Q, JK or “queen of spades”."),
    ("unknown_card", "notation"): _(
        '“%(card)s” is a card only in the other notation. Send "notation": "%(notation)s" if that is meant.'
    ),
    ("unknown_card", "suit_alone"): _("The suit “%(card)s” has no rank before it. Write the rank first."),
    ("unknown_card", "quantity"): _("“%(card)s” could be a count or two cards. Write each card on its own."),
    ("too_many_copies", "cards"): _("That is more cards than any decks hold (%(limit)s)."),
    ("too_many_copies", "card"): _(
        "%(card)s appears too often: this game has %(limit)s. Check the cards, or the number of decks."
    ),
    ("too_many_copies", "rank"): _(
        "Too many cards of rank %(card)s: this game has %(limit)s. Check the cards, or the number of decks."
    ),
    ("too_many_copies", "joker"): _(
        "Too many jokers: this game has %(limit)s. Check the cards, or the number of decks and jokers."
    ),
    ("ace_ambiguous", "both"): _("The ace %(card)s could be low or high here. Write %(choices)s."),
    ("ace_ambiguous", "neither"): _(
        "Nothing on the table shows whether the ace %(card)s is low or high. Write %(choices)s."
    ),
    ("several_went_out", None): _("Only one player can go out in a round."),
    ("went_out_with_cards", None): _("A player who went out holds no cards. Empty the hand, or remove the mark."),
}


class BrokenRule(Problem):
    """A refusal from `rami.rules`, worded, with cards in the notation that the caller writes."""

    def __init__(
        self,
        refusal: Refusal,
        attr: str | None = None,
        *,
        about: str = "",
        notation: Notation = Notation.EN,
        **facts: Any,
    ) -> None:
        self.code = refusal.code
        self.about = about
        self.notation = notation
        super().__init__(attr, **refusal.facts, **facts)

    def word(self) -> str:
        facts = {**self.facts, **self._cards()}
        reason = facts.get("reason")
        if self.code == "invalid_meld":
            message = _NOT_A_MELD % {**facts, "why": _WHY_NOT[facts["reason"]]}
        else:
            message = MESSAGES[self.code, reason] % facts
        if not self.about:
            return message
        return gettext("%(subject)s: %(message)s") % {"subject": self.about, "message": message}

    def _cards(self) -> dict[str, str]:
        if self.code == "unknown_card":
            return {}
        written = {}
        for fact, joint in (("card", ""), ("cards", " "), ("choices", " {} ".format(gettext("or")))):
            if value := self.facts.get(fact):
                codes = [value] if isinstance(value, str) else value
                written[fact] = joint.join(write_in(read_card(code), self.notation) for code in codes)
        return written
