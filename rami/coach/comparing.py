"""Comparing the move that was played with the others that `hard` would consider, on the same guessed deals."""

import math
from collections.abc import Sequence
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from rami.bots import hard, instinct, masks, search
from rami.bots.guessing import Guesser
from rami.bots.search import Move
from rami.bots.sketch import Sketch
from rami.coach.reasons import after, gain
from rami.engine import Action, Discard, DrawDiscard, DrawStock, Pass, Phase, View, legal_actions
from rami.engine.legal import swaps

Actions = tuple[Action, ...]


class Gap(NamedTuple):
    """What a move gains over another, on average."""

    points: float  # of lead at the end of the round
    error: float  # the standard error of `points`
    for_the_match: float  # in the chance of winning it, on the scale of `search.valuer`


def alternatives(view: View, played: Sequence[Action]) -> list[Actions]:
    """Other draws, or other ways to finish the turn. Those closest to what was played come first."""
    if view.phase is Phase.DRAW:
        found = [tuple(move.actions) for move in hard.shortlist(view)]
        found += [(DrawStock(),)] if DrawStock() in legal_actions(view) else []
    else:
        found = _endings(view, tuple(played[:-1])) + _endings(view, ())
    # Several orders of the same plays come to the same thing.
    by_result = {_result(view, played): tuple(played)}
    for actions in found:
        by_result.setdefault(_result(view, actions), actions)
    return list(by_result.values())[1:]


def _endings(view: View, first: Actions) -> list[Actions]:
    first = _with_swaps(view, first)
    return [(*first, *move.actions) for move in hard.shortlist(after(view, first))]


def _with_swaps(view: View, actions: Actions) -> Actions:
    """These actions, then every swap that can follow. A sketch knows nothing of swaps."""
    later = after(view, actions)
    exchanges = swaps(later, later.hand) if later.phase is Phase.PLAY and not later.ended else []
    return _with_swaps(view, (*actions, exchanges[0])) if exchanges else actions


def _result(view: View, actions: Sequence[Action]) -> object:
    if isinstance(actions[0], DrawStock | Pass):
        return actions[0]
    later = after(view, actions)
    return later.hand, later.discard_pile, gain(view, later)


def _as_move(view: View, actions: Sequence[Action]) -> Move:
    match last := actions[-1]:
        case DrawStock():
            return Move(actions, Sketch(view), 0, 0, instinct.draw_and_finish_turn)
        case Discard():
            sketch = Sketch(after(view, actions[:-1]))
            jokers = sketch.hand & masks.JOKERS
            sketch.discard(jokers & -jokers if last.card.joker else masks.BIT[last.card.plain])
            return Move(actions, sketch, 0, 0, _take_the_joker) if last.card.joker else Move(actions, sketch, 0, 0)
    later = after(view, _with_swaps(view, tuple(actions)))
    return (
        Move(actions, Sketch(later), 0, 0) if later.ended else Move(actions, Sketch(later), 0, 0, instinct.finish_turn)
    )


def _take_the_joker(sketch: Sketch) -> None:
    """The next player's turn. The playouts' rules of thumb would leave a discarded joker lying there."""
    if sketch.sizes[sketch.turn] and sketch.stock_size:
        sketch.turn = (sketch.turn + 1) % len(sketch.sizes)
        sketch.take(1)
        instinct.finish_turn(sketch)


def _overlooked(view: View, played: Action) -> int:
    """The discards that could have been played, but were left. Whoever missed them once is taken to go on missing them.

    Otherwise the playouts would take them a turn later, and a missed dig would seem to cost next to nothing.
    """
    depth = played.count if isinstance(played, DrawDiscard) else 0
    digs = (each for each in legal_actions(view) if isinstance(each, DrawDiscard) and each.play and each.count > depth)
    return sum({masks.BIT.get(view.discard_pile[-dig.count], 0) for dig in digs})


def comes_to_the_same(view: View, one: Sequence[Action], other: Sequence[Action]) -> bool:
    return _result(view, one) == _result(view, other)


class Comparison:
    """Playouts of some moves beside the one that was played. More can be added until the answer is clear."""

    def __init__(
        self, view: View, totals: Sequence[int], played: Sequence[Action], others: Sequence[Actions], rng: Random
    ) -> None:
        self.seat, self.guesser, self.value = view.turn, Guesser(view, rng), search.valuer(view, totals, points=0)
        self.overlooked = _overlooked(view, played[0])
        self.played = _as_move(view, played)
        self.others = {actions: _as_move(view, actions) for actions in others}
        self.gains: dict[Actions, list[tuple[float, float]]] = {actions: [] for actions in others}

    def play(self, deals: int) -> None:
        for _deal in range(deals):
            guess = self.guesser.guess()
            points, value = self._outcome(self.played.play_out(guess, self.overlooked))
            for actions, move in self.others.items():
                own_points, own_value = self._outcome(move.play_out(guess, self.overlooked))
                self.gains[actions].append((own_points - points, own_value - value))

    def _outcome(self, scores: list[int]) -> tuple[float, float]:
        return search.margin(scores, self.seat), self.value(scores)

    def gap(self, actions: Actions) -> Gap:
        points, values = zip(*self.gains[actions], strict=True)
        return Gap(fmean(points), stdev(points) / math.sqrt(len(points)), fmean(values))

    def keep(self, wanted: Sequence[Actions]) -> None:
        self.others = {actions: self.others[actions] for actions in wanted}
