"""Putting the rules' refusals into words."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rami.problems import Problem
from rami.rules import Notation, Refusal, read_cards
from rami.rules.notation import write_in

_NOT_A_MELD = _("%(cards)s is not a meld: %(why)s")
_WHY_NOT = {
    "too_short": _("it takes at least three cards."),
    "only_jokers": _("it takes at least one card that is not a joker."),
    "ace_mark": _("the ace is marked for the wrong end. It is low only before the 2."),
    "set_too_long": _("a set has at most four cards, even with two decks."),
    "set_suits": _("the cards of a set are all of different suits."),
    "neither": _("it is neither one run nor one set. Keep each meld apart."),
    "run_suits": _("the cards of a run are all of one suit. Keep lay-offs apart."),
    "round_the_corner": _("an ace goes before the 2 or after the king, never both."),
    "run_gap": _("the cards of a run follow each other with no gap. Keep lay-offs apart."),
}
_NOT_HELD = _("%(card)s is not in your hand. Play one of your own cards, written with its suit.")
_NO_SUCH_MELD = _("There is no meld %(meld)s. The table has %(count)s, numbered from 0.")
_NO_SUCH_DISCARD = _("You can take from 1 to %(limit)s cards from the discard pile.")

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
    ("joker_unnamed", None): _("Say what each joker in %(cards)s stands for. Write %(choices)s."),
    ("wrong_phase", "draw"): _("Draw first, from the stock or from the discard pile."),
    ("wrong_phase", "play"): _("You have already drawn. Meld, lay off or discard."),
    ("card_not_held", None): _NOT_HELD,
    ("invalid_lay_off", "fits"): _("That meld cannot take %(cards)s. The next card on it can be %(choices)s."),
    ("invalid_lay_off", "full"): _("That meld is complete, so it cannot take %(cards)s."),
    ("invalid_lay_off", "nothing"): _("A lay-off takes at least one card."),
    ("no_such_meld", None): _NO_SUCH_MELD,
    ("no_such_discard", None): _NO_SUCH_DISCARD,
    ("must_play_taken_card", "deep"): _(
        "%(card)s is not the top discard, so it must be played at once. Send a meld or lay-off that holds it as “play”."
    ),
    ("must_play_taken_card", "top"): _(
        "By these rules even the top discard must be played at once. Play %(card)s as you take it, or draw elsewhere."
    ),
    ("must_play_taken_card", "stalling"): _(
        "Nobody has drawn from the stock or played a card for three turns each, so %(card)s can be taken only to be "
        "played at once."
    ),
    ("must_play_taken_card", "other"): _("The deepest card taken, %(card)s, must be in the meld or lay-off."),
    ("no_throw_back", None): _("You have just taken %(card)s from the pile. Discard another card."),
    ("turn_cannot_end", "locked"): _(
        "That would leave you only %(card)s, which you cannot discard this turn. Keep another card."
    ),
    ("turn_cannot_end", "must_discard"): _("By these rules you must discard to go out. Keep a card for that."),
    ("stock_empty", None): _("The stock is empty. Take from the discard pile, or pass."),
    ("pass_not_allowed", None): _("You can pass only when play goes on after the stock has run out. Draw a card."),
    ("action_after_reveal", None): _(
        "Nothing may follow a stock draw, or the end of your turn, in one request. Send the rest separately."
    ),
    ("invalid_swap", "off"): _("By these rules a joker is never taken back."),
    ("invalid_swap", "meld"): _NO_SUCH_MELD,
    ("invalid_swap", "not_held"): _NOT_HELD,
    ("invalid_swap", "open"): _("Those jokers stand for no card yet, so they cannot be taken back."),
    ("invalid_swap", "other"): _("No joker in that meld stands for %(card)s."),
    ("invalid_call", "off"): _("By these rules nobody calls “Rummy!”."),
    ("invalid_call", "no_discard"): _("Nobody has discarded yet, so there is nothing to call."),
    ("invalid_call", "too_late"): _("Someone has already drawn or called. Wait for the next discard."),
    ("invalid_call", "own_discard"): _("You cannot call “Rummy!” after your own discard."),
    ("invalid_call", "count"): _NO_SUCH_DISCARD,
    ("invalid_call", "no_play"): _(
        "To call “Rummy!” on %(card)s, you must lay it off or meld it, with no cards but those above it in the pile."
    ),
    ("invalid_teams", "seats"): _("Put each seat, from 0 to %(last)s, on exactly one side."),
    ("invalid_teams", "sizes"): _("Partners make two to four sides of equal size, with at least two players each."),
    ("deal_does_not_fit", None): _(
        "%(players)s players need %(needed)s cards, and these rules give %(limit)s. Deal fewer, or use two decks."
    ),
    ("invalid_position", "empty"): _("In a position, no hand, discard pile or stock may be empty."),
    ("invalid_position", "seat"): _("A meld belongs to a seat that is not among the %(players)s. Seats count from 0."),
    ("invalid_position", "suit"): _("In a position every card needs its suit, and %(card)s has none."),
    ("several_went_out", None): _("Only one player can go out in a round."),
    ("went_out_with_cards", None): _("A player who went out holds no cards. Empty the hand, or remove the mark."),
}


class BrokenRule(Problem):
    """A `Refusal` from the rules as a `Problem`, with a message that writes cards in the caller's notation."""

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
            if (value := self.facts.get(fact)) is not None:
                codes = [value] if isinstance(value, str) else value
                written[fact] = joint.join(map(self._written, codes))
        return written

    def _written(self, codes: str) -> str:
        return " ".join(write_in(card, self.notation) for card in read_cards(codes))
