"""Choosing among a few moves by playing each out on the same guessed deals."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from rami.bots import instinct
from rami.bots.guessing import Guesser
from rami.bots.sketch import Sketch
from rami.engine import Action, View

PLAYOUTS = 96
DEALS_AT_A_TIME = 8
# Only for an overloaded machine: within it, the same seed always gives the same move.
MOST_SECONDS = 2.0
# In standard deviations: how far behind a move must be to be played out no more.
HOPELESS = 1.0
# What one playout's result varies by at the least, however alike the first few happen to be.
LEAST_NOISE = 20


@dataclass
class Move:
    """`hunch` is its worth by judgement alone, in points, give or take `doubt`."""

    actions: Sequence[Action]
    sketch: Sketch
    hunch: float
    doubt: float
    # What is left of the turn, once the deal is guessed.
    rest: Callable[[Sketch], None] = lambda _sketch: None
    results: list[float] = field(default_factory=list)


def win_chance(totals: Sequence[int], seat: int, target: int) -> float:
    """A lead counts for more the less there is left to play."""
    leader = max(totals)
    if leader >= target and totals.count(leader) == 1:
        return float(totals[seat] == leader)
    scale = _lead_that_matters(leader, target)
    odds = [math.exp((total - leader) / scale) for total in totals]
    return odds[seat] / sum(odds)


def _lead_that_matters(leader: int, target: int) -> float:
    # A round's margin varies by about 80 points, and brings the leader about 110 nearer.
    return 4.3 * math.sqrt(max(0, target - leader) + 40)


def best(moves: Sequence[Move], view: View, totals: Sequence[int], rng: Random) -> Sequence[Action]:
    left = sorted(moves, key=lambda move: -move.hunch)
    guesser, value = Guesser(view, rng), _valuer(view, totals)
    playouts, deadline = 0, time.monotonic() + MOST_SECONDS
    while left[1:] and playouts < PLAYOUTS and time.monotonic() < deadline:
        for _deal in range(DEALS_AT_A_TIME):
            guess = guesser.guess()
            for move in left:
                dealt = guess.dealt_into(move.sketch)
                move.rest(dealt)
                move.results.append(value(instinct.play_on(dealt)))
        playouts += DEALS_AT_A_TIME * len(left)
        left = _still_in_it(left)
    return left[0].actions


def _valuer(view: View, totals: Sequence[int]) -> Callable[[list[int]], float]:
    """A round's scores as the chance of winning the match, on a scale where one is about a point today."""
    seat, target = view.turn, view.rules.target
    now = win_chance([min(total, target - 1) for total in totals], seat, target)
    a_point = max(0.02, now * (1 - now)) / _lead_that_matters(max(totals), target)

    def value(scores: list[int]) -> float:
        ends = [total + score for total, score in zip(totals, scores, strict=True)]
        # Points break the tie where the match is won, or lost, either way.
        return 0.9 * win_chance(ends, seat, target) / a_point + 0.1 * (scores[seat] - _others(scores, seat))

    return value


def _others(scores: list[int], seat: int) -> float:
    return (sum(scores) - scores[seat]) / (len(scores) - 1)


def _still_in_it(moves: list[Move]) -> list[Move]:
    """Best first."""
    leader = moves[0]
    for move in moves[1:]:
        if _edge(move, leader)[0] > 0:
            leader = move
    edges = [(*_edge(move, leader), move) for move in moves if move is not leader]
    return [leader, *(move for edge, error, move in edges if edge > -HOPELESS * error)]


def _edge(move: Move, other: Move) -> tuple[float, float]:
    """How much better it is, and the error in that: hunch and playouts, each weighed by how sure it is."""
    gaps = [own - theirs for own, theirs in zip(move.results, other.results, strict=True)]
    mean = sum(gaps) / len(gaps)
    noise = (sum((gap - mean) ** 2 for gap in gaps) + 4 * LEAST_NOISE**2) / len(gaps) ** 2
    doubt = move.doubt**2 + other.doubt**2
    trust = doubt / (doubt + noise)
    return trust * mean + (1 - trust) * (move.hunch - other.hunch), math.sqrt(trust * noise)
