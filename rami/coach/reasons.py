"""A reason, and the facts of a position that hints and reviews both speak of."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from rami.bots import instinct, melding
from rami.bots.melding import Line
from rami.engine import Action, DrawDiscard, LayOff, Phase, Play, View, legal_actions, points_on_table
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
    """As `play_facts`, with the `card` dug for, the number of `extra` cards that come with it, and the `more` points
    that can then be played without a joker."""
    assert dig.play is not None
    taken, later = view.discard_pile[-dig.count :], melding.after(view, dig)
    extra = (Counter(taken) - Counter(card.plain for card in dig.play.cards)).total()
    facts = {"card": str(taken[0]), "extra": extra, "more": gain(later, laid_down(later))}
    return facts | play_facts(view, dig.play, later)


def dig_balance(view: View, dig: DrawDiscard) -> dict[str, Any]:
    """Once all that needs no joker is played: the `points` that the dig adds, and the `extra` cards that it leaves."""
    dug, undug = laid_down(melding.after(view, dig)), laid_down(view._replace(phase=Phase.PLAY))
    extra = list((Counter(dug.hand) - Counter(view.hand)).elements())
    points = max(0, gain(view, dug) - gain(view, undug))
    card = str(view.discard_pile[-dig.count])
    return {"card": card, "points": points, "extra": len(extra), "extra_points": hand_points(extra, view.rules)}


def laid_down(view: View) -> View:
    """After every play that needs no joker."""
    return melding.lay_down(Line((), view), jokers=False)[-1].view


def digs(view: View) -> list[DrawDiscard]:
    """One for each discard that can be played, top first. Unlike the legal list, it spares jokers if it can."""
    naturals = tuple(card for card in view.hand if not card.joker)
    listed = (*legal_actions(view), *legal_actions(view._replace(hand=naturals)))
    return list({each.count: each for each in listed if isinstance(each, DrawDiscard) and each.play}.values())


def partners(card: Card, among: Sequence[Card]) -> list[Card]:
    """The natural cards that are one short of a meld with this one."""
    return [other for other in among if not other.joker and not card.joker and readings([card, other, JOKER])]


def meld_fed(view: View, card: Card) -> tuple[Card, ...]:
    """Two cards, in the pile or known to be in one other hand, with which this discard would make a meld; or none."""
    rivals = (known for seat, known in enumerate(view.known) if seat != view.seat)
    for known in () if card.joker else rivals:
        visible = (*view.discard_pile, *known)
        near = [*partners(card, visible), *(each for each in visible if each.joker)]
        if pair := next((pair for pair in combinations(near, 2) if readings([card, *pair])), None):
            return pair
    return ()


def shortest_rival(view: View) -> int:
    return min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)


def rival_is_nearly_out(view: View) -> bool:
    return shortest_rival(view) <= instinct.NEARLY_OUT


def stock_is_nearly_out(view: View) -> bool:
    """Whether the round can end, for want of a stock, before this seat's next turn."""
    return view.rules.empty_stock == "end" and view.stock_size < len(view.hand_sizes)
