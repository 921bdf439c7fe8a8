"""A reason, and the facts of a position that hints and reviews both speak of."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from rami.bots import instinct, melding
from rami.bots.melding import Line
from rami.engine import Action, DrawDiscard, LayOff, Play, View, points_on_table
from rami.engine.plays import mask, melds_with
from rami.engine.writing import shown
from rami.rules import JOKER, Card, hand_points, readings


class Reason(NamedTuple):
    """A stable code and the facts behind it, as JSON values. Wording it is the caller's job."""

    code: str
    facts: dict[str, Any]


def because(code: str, **facts: Any) -> Reason:
    return Reason(code, facts)


def codes(cards: Iterable[Card]) -> list[str]:
    return [str(card.plain) for card in cards]


def after(view: View, actions: Iterable[Action]) -> View:
    for action in actions:
        view = melding.after(view, action)
    return view


def gain(before: View, later: View) -> int:
    """The points that the seat whose turn it was has put on the table in between."""
    return points_on_table(later, before.turn) - points_on_table(before, before.turn)


def play_facts(view: View, play: Play, later: View) -> dict[str, Any]:
    """The `cards` played and their `points`. A lay-off also has the meld that they go `on`."""
    place = play.meld if isinstance(play, LayOff) else -1
    lying = [each.card.plain for each in later.melds[place].cards]
    facts = {"cards": codes(sorted((card.plain for card in play.cards), key=lying.index)), "points": gain(view, later)}
    return facts | ({"on": [shown(each.card) for each in view.melds[place].cards]} if place >= 0 else {})


def dig_facts(view: View, dig: DrawDiscard) -> dict[str, Any]:
    """As `play_facts`, with the `card` dug for, the `extra` cards that come with it and their `extra_points`, and the
    `more` points that can then be played without a joker."""
    assert dig.play is not None
    taken, later = view.discard_pile[-dig.count :], melding.after(view, dig)
    extra = list((Counter(taken) - Counter(card.plain for card in dig.play.cards)).elements())
    more = gain(later, melding.lay_down(Line((), later), jokers=False)[-1].view)
    facts = {"card": str(taken[0]), "extra": len(extra), "extra_points": hand_points(extra, view.rules), "more": more}
    return facts | play_facts(view, dig.play, later)


def partners(card: Card, among: Sequence[Card]) -> list[Card]:
    """The natural cards that are one short of a meld with this one."""
    return [other for other in among if not other.joker and not card.joker and readings([card, other, JOKER])]


def meld_fed(view: View, card: Card) -> tuple[Card, ...]:
    """Two cards, in the pile or known to be in one other hand, with which this discard would make a meld; or none."""
    rivals = (known for seat, known in enumerate(view.known) if seat != view.seat)
    for known in () if card.joker else rivals:
        visible = (*view.discard_pile, *known)
        if melds_with(card, mask((*visible, card)), jokers=0, unnamed=False):
            near = partners(card, visible)
            return next(pair for pair in combinations(near, 2) if readings([card, *pair]))
    return ()


def shortest_rival(view: View) -> int:
    return min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)


def rival_is_nearly_out(view: View) -> bool:
    return shortest_rival(view) <= instinct.NEARLY_OUT


def stock_is_nearly_out(view: View) -> bool:
    """Whether the round can end, for want of a stock, before this seat's next turn."""
    return view.rules.empty_stock == "end" and view.stock_size < len(view.hand_sizes)
