"""Turning an intention into actions that the engine accepts, under any rules."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from rami.bots import instinct, judgement, masks
from rami.bots.sketch import Sketch
from rami.engine import Action, DrawDiscard, LayOff, NewMeld, Round, View, legal_actions, step
from rami.engine.plays import plays_by_depth
from rami.rules import JOKER, Refusal

WAYS_TO_DIG = 8


class Line(NamedTuple):
    """Some plays, and the view after them."""

    plays: tuple[Action, ...]
    view: View

    def then(self, play: Action) -> "Line":
        return Line((*self.plays, play), after(self.view, play))

    @property
    def goes_out(self) -> bool:
        return len(self.view.hand) <= 1 and not self.view.locked

    @property
    def may_discard(self) -> int:
        """As bits. A sketch gives the first joker in hand whichever bit comes next, so all are named."""
        cards = {card for card in self.view.hand if card != self.view.locked}
        return sum(masks.JOKERS if card.joker else masks.BIT[card] for card in cards)


def after(view: View, action: Action) -> View:
    """For an action that shows no hidden card, so it does not matter what stands in for those."""
    hands = tuple(view.hand if seat == view.turn else (JOKER,) * size for seat, size in enumerate(view.hand_sizes))
    stock = (JOKER,) * view.stock_size
    open_to_all = (view.discard_pile, view.melds, view.phase, view.locked, view.idle_turns, view.reshuffles)
    round_ = Round(view.rules, "", view.dealer, view.turn, hands, view.known, stock, *open_to_all)
    return step(round_, view.turn, action).view(view.turn)


def lay_down(line: Line, *, jokers: bool) -> list[Line]:
    """The line, and each step from it until nothing more can be played."""
    lines = [line]
    while found := [play for play in _plays(lines[-1].view) if jokers or not any(card.joker for card in play.cards)]:
        steps = [lines[-1].then(play) for play in found]
        lines.append(max(steps, key=lambda each: _promise(each.view, jokers=jokers)) if steps[1:] else steps[0])
    return lines


def usual_line(view: View) -> Line:
    """Every natural play, and the jokers too if their time has come."""
    line = lay_down(Line((), view), jokers=False)[-1]
    if JOKER not in line.view.hand:
        return line
    return by_habit(line, lay_down(line, jokers=True)[-1])


def by_habit(kept: Line, spent: Line) -> Line:
    """Jokers are spent to go out, or when they could be caught in hand."""
    return spent if spent.goes_out or instinct.ends_within(Sketch(kept.view), instinct.JOKERS_AT_RISK) else kept


def _plays(view: View) -> Iterable[NewMeld | LayOff]:
    return (action for action in legal_actions(view) if isinstance(action, NewMeld | LayOff))


def _promise(view: View, *, jokers: bool) -> float:
    """Plays compete for cards, so each is judged by all that can still follow it."""
    sketch = Sketch(view)
    sketch.meld()
    if jokers:
        sketch.spend_jokers()
    seat = sketch.turn
    return sketch.points[seat] - sketch.caught_with(seat) + judgement.GOING_OUT * (sketch.sizes[seat] <= 1)


def best_dig(view: View, listed: DrawDiscard) -> Line:
    """The engine lists one way to play the deepest card, which may break up a better meld."""
    lines = [Line((), view).then(listed)]
    ways = dict(plays_by_depth(view.hand, view.discard_pile[-listed.count :], view.melds, view.rules.unnamed_jokers))
    for play in islice(ways[listed.count], WAYS_TO_DIG):
        if play != listed.play:
            with suppress(Refusal):
                lines.append(Line((), view).then(DrawDiscard(listed.count, play)))
    return max(lines, key=lambda line: judgement.standing(Sketch(line.view))) if lines[1:] else lines[0]
