"""Choosing melds and lay-offs through the real engine, so that they are legal under any rules."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from rami.bots import instinct, judgement, masks
from rami.bots.sketch import Sketch
from rami.engine import Action, DrawDiscard, LayOff, NewMeld, Round, View, legal_actions, step
from rami.engine.plays import plays_by_depth
from rami.rules import JOKER, Refusal

WAYS_TO_DIG = 8  # how many plays of the deepest card `best_dig` compares


class Line(NamedTuple):
    """A sequence of plays, and the view after them."""

    plays: tuple[Action, ...]
    view: View

    def then(self, play: Action) -> "Line":
        return Line((*self.plays, play), after(self.view, play))

    @property
    def goes_out(self) -> bool:
        return len(self.view.hand) <= 1 and not self.view.locked

    @property
    def may_discard(self) -> int:
        """The mask of the cards that may be discarded. A joker sets every joker bit, as a sketch may give it any."""
        cards = {card for card in self.view.hand if card != self.view.locked}
        return sum(masks.JOKERS if card.joker else masks.BIT[card] for card in cards)


def after(view: View, action: Action) -> View:
    """The view after an action that reveals no hidden card. Jokers stand in for the stock and the other hands."""
    hands = tuple(view.hand if seat == view.turn else (JOKER,) * size for seat, size in enumerate(view.hand_sizes))
    stock = (JOKER,) * view.stock_size
    open_to_all = (view.discard_pile, view.melds, view.phase, view.locked, view.idle_turns, view.reshuffles)
    round_ = Round(view.rules, "", view.dealer, view.turn, hands, view.known, stock, *open_to_all)
    return step(round_, view.turn, action).view(view.turn)


def lay_down(line: Line, *, jokers: bool) -> list[Line]:
    """Add the best play until none is left. Returns `line`, then the line after each play."""
    lines = [line]
    while found := [play for play in _plays(lines[-1].view) if jokers or not any(card.joker for card in play.cards)]:
        steps = [lines[-1].then(play) for play in found]
        lines.append(max(steps, key=lambda each: _promise(each.view, jokers=jokers)) if steps[1:] else steps[0])
    return lines


def usual_line(view: View) -> Line:
    """Every play that needs no joker, and the jokers' plays too if `by_habit` says to use them."""
    line = lay_down(Line((), view), jokers=False)[-1]
    if JOKER not in line.view.hand:
        return line
    return by_habit(line, lay_down(line, jokers=True)[-1])


def by_habit(kept: Line, spent: Line) -> Line:
    """The line that spends the jokers if it goes out or the round may end soon, else the one that keeps them."""
    return spent if spent.goes_out or instinct.ends_within(Sketch(kept.view), instinct.JOKERS_AT_RISK) else kept


def _plays(view: View) -> Iterable[NewMeld | LayOff]:
    return (action for action in legal_actions(view) if isinstance(action, NewMeld | LayOff))


def _promise(view: View, *, jokers: bool) -> float:
    """The view's value once all that can follow is melded: one play may use a card that a better one needs."""
    sketch = Sketch(view)
    sketch.meld()
    if jokers:
        sketch.spend_jokers()
    seat = sketch.turn
    return sketch.points[seat] - sketch.caught_with(seat) + judgement.GOING_OUT * (sketch.sizes[seat] <= 1)


def spends_own_joker(view: View, dig: DrawDiscard) -> bool:
    spent = sum(card.joker for card in dig.play.cards) if dig.play else 0
    return spent > view.discard_pile[-dig.count :].count(JOKER)


def best_dig(view: View, listed: DrawDiscard) -> Line:
    """The best way to play the deepest card taken. The engine lists only one, which may break up a better meld."""
    lines = [Line((), view).then(listed)]
    ways = dict(plays_by_depth(view.hand, view.discard_pile[-listed.count :], view.melds, view.rules.unnamed_jokers))
    for play in islice(ways[listed.count], WAYS_TO_DIG):
        if play != listed.play:
            with suppress(Refusal):
                lines.append(Line((), view).then(DrawDiscard(listed.count, play)))
    return max(lines, key=lambda line: judgement.standing(Sketch(line.view))) if lines[1:] else lines[0]
