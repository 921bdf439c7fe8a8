"""Putting the coach's reasons into words."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from rami.text import cards

HINTS = {
    "take_joker": _("Take the joker: it can stand for any card."),
    "take_to_swap": _("Take %(card)s: you can then swap it for a joker on the table."),
    "dig_to_meld": _("Take %(card)s: it makes %(cards)s, %(points)s%(for_extra)s."),
    "dig_to_lay_off": _("Take %(card)s: you can add %(cards)s to %(on)s, %(points)s%(for_extra)s."),
    "draw": _("Draw from the stock: no discard can be played at once."),
    "draw_to_keep_joker": _("Draw from the stock: playing %(card)s would use up a joker."),
    "draw_to_stay_light": _(
        "Draw from the stock: taking %(card)s brings %(points)s, but also %(extra)s in hand, worth %(extra_points)s."
    ),
    "draw_for_more": _("Draw from the stock: %(card)s adds no points to what you can already meld."),
    "draw_rather": _("Draw from the stock: %(card)s would bring %(points)s now, but a new card promises more."),
    "pass": _("Pass: the stock is empty, and no discard can be played."),
    "pass_rather": _("Pass: ending the round now promises more than taking a discard."),
    "swap_joker": _("Put %(card)s in the joker's place: you get the joker, which can stand for any card."),
    "meld": _("Meld %(cards)s: that scores %(points)s, and those cards can no longer count against you."),
    "lay_off": _("Add %(cards)s to %(on)s: that scores %(points)s for you."),
    "discard_to_go_out": _("Discard %(card)s: it is your last card, so you go out."),
    "hold_back": _("Discard %(card)s: you could play more, but waiting promises more for the match."),
    "keep_joker": _("Discard %(card)s, and keep your joker for now: it can help you go out later."),
    "discard_before_the_end": _(
        "Discard %(card)s: the stock is running out, and it would count %(points)s against you."
    ),
    "discard_high": _("Discard %(card)s: an opponent is down to %(held)s, and it would count %(points)s against you."),
    "discard_loose": _("Discard %(card)s: it goes with none of your other cards."),
    "discard_safe": _("Discard %(card)s: it makes no meld in sight, whereas %(other)s would make one with %(cards)s."),
    "discard_spare": _("Discard %(card)s: it is the card that you can best spare."),
}
REMARKS = {
    "no_remark": _("Nothing was clearly better."),
    "not_judged": _("This decision was not judged: the round was too long, or about to go on past its stock."),
    "missed_joker": _("There was a joker on top of the pile, and it can stand for any card."),
    "missed_dig": _("You could have taken %(card)s: it made %(cards)s, %(points)s%(for_extra)s."),
    "missed_lay_off": _("You could have taken %(card)s and added %(cards)s to %(on)s, %(points)s%(for_extra)s."),
    "took_loose_card": _("You took %(card)s, which went with none of your cards."),
    "dug_too_deep": _("Taking %(card)s brought %(points)s, but also %(extra)s in hand, worth %(extra_points)s."),
    "spent_joker": _("You used up a joker that could have helped you later."),
    "went_out_early": _("Going out ended the round with only %(points)s on the table for you."),
    "missed_going_out": _("You could have gone out, and caught the others with their cards in hand."),
    "threw_joker": _("You threw away a joker, which can stand for any card."),
    "missed_swap": _("You could have swapped %(card)s for a joker on the table."),
    "kept_cards": _("You could have played %(cards)s for %(points)s. Cards left in hand count against you."),
    "fed_meld": _("You discarded %(card)s, which made a meld with %(cards)s, in plain sight."),
    "kept_high_card": _("The round could end at any moment, and you kept %(card)s: %(points)s against you."),
    "broke_pair": _("You discarded %(card)s, which was one card short of a meld with %(other)s."),
    "threw_high_card": _("You offered %(card)s, worth %(points)s to whoever melds it, rather than %(other)s."),
    "did_worse": _("When the round is played out many times from what you could see, the other move does better."),
}
# Second sentences.
_MORE = {"dig_to_meld": _("You can then play %(more)s more."), "missed_dig": _("You could then play %(more)s more.")}
_MORE |= {"dig_to_lay_off": _MORE["dig_to_meld"], "missed_lay_off": _MORE["missed_dig"]}
_MORE["kept_cards"] = _("Other cards would have added %(more)s.")
_GOES_OUT = _("You can go out this turn.")
_FOR_EXTRA = _(", for %(extra)s in hand")


def worded(code: str, facts: dict[str, Any]) -> dict[str, Any]:
    """A reason as the API gives it."""
    words = {name: _WORDS[name](value) for name, value in facts.items() if name in _WORDS}
    words["for_extra"] = _FOR_EXTRA % words if facts.get("extra") else ""
    second = _GOES_OUT if facts.get("goes_out") else _MORE.get(code) if facts.get("more") else None
    sentences = filter(None, ((HINTS | REMARKS)[code], second))
    return {"code": code, "detail": " ".join(sentence % words for sentence in sentences), "meta": facts}


def _points(count: int) -> str:
    return ngettext("%(count)s point", "%(count)s points", count) % {"count": count}


_WORDS: dict[str, Any] = {
    **dict.fromkeys(("card", "other"), cards.with_article),
    **dict.fromkeys(("cards", "on"), cards.names),
    **dict.fromkeys(("points", "extra_points", "more"), _points),
    "extra": lambda count: ngettext("%(count)s more card", "%(count)s more cards", count) % {"count": count},
    "held": lambda count: ngettext("%(count)s card", "%(count)s cards", count) % {"count": count},
}
