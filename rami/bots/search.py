"""Choosing among a few moves by simulating the rest of the round (a playout) for each, on the same guessed deals."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from rami.bots import instinct
from rami.bots.guessing import Guess, Guesser
from rami.bots.sketch import Sketch
from rami.engine import Action, View

PLAYOUTS = 96  # for one decision, shared among its moves
DEALS_AT_A_TIME = 8
# A time limit for an overloaded machine. Unless it is reached, the same seed always gives the same move.
MOST_SECONDS = 2.0
# In standard errors: a move this far behind the best gets no more playouts.
HOPELESS = 1.0
# In points: a minimum for the noise in a playout's result, in case the first few happen to agree.
LEAST_NOISE = 20
# About what the leader gains in a round.
POINTS_A_ROUND = 110


@dataclass
class Move:
    """A candidate move. `hunch` is its estimated value before any playout, in points, give or take `doubt`."""

    actions: Sequence[Action]
    sketch: Sketch
    hunch: float
    doubt: float
    # Plays the rest of the turn, once the hidden cards have been guessed.
    rest: Callable[[Sketch], None] = lambda _sketch: None
    results: list[float] = field(default_factory=list)

    def play_out(self, guess: Guess, overlooked: int = 0) -> list[int]:
        """Each seat's score, if the hidden cards are as guessed and everyone then follows the rules of thumb."""
        dealt = guess.dealt_into(self.sketch)
        self.rest(dealt)
        return instinct.play_on(dealt, overlooked)


def win_chance(totals: Sequence[int], seat: int, target: int, rounds_left: int | None = None) -> float:
    """The estimated probability that `seat` wins the match. A lead counts for more the nearer the end is.

    With `rounds_left`, the match has a fixed number of rounds, and the target plays no part.
    """
    leader = max(totals)
    to_go = _to_go(leader, target, rounds_left)
    if not to_go and totals.count(leader) == 1:
        return float(totals[seat] == leader)
    scale = _lead_that_matters(to_go)
    odds = [math.exp((total - leader) / scale) for total in totals]
    return odds[seat] / sum(odds)


def _to_go(leader: int, target: int, rounds_left: int | None) -> int:
    """About how many more points the leader will make before the match ends."""
    return max(0, target - leader if rounds_left is None else POINTS_A_ROUND * rounds_left)


def _lead_that_matters(to_go: int) -> float:
    # In points. The constants assume that a round's margin varies by about 80.
    return 4.3 * math.sqrt(to_go + 40)


def best(
    moves: Sequence[Move], view: View, totals: Sequence[int], rng: Random, *, timed: bool = True
) -> Sequence[Action]:
    if not moves[1:]:
        return moves[0].actions
    left = sorted(moves, key=lambda move: -move.hunch)
    guesser, value = Guesser(view, rng), valuer(view, totals)
    playouts, deadline = 0, time.monotonic() + (MOST_SECONDS if timed else math.inf)
    while left[1:] and playouts < PLAYOUTS and time.monotonic() < deadline:
        for _deal in range(DEALS_AT_A_TIME):
            guess = guesser.guess()
            for move in left:
                move.results.append(value(move.play_out(guess)))
        playouts += DEALS_AT_A_TIME * len(left)
        left = _still_in_it(left)
    return left[0].actions


def valuer(view: View, totals: Sequence[int], *, points: float = 0.1) -> Callable[[list[int]], float]:
    """A function from a round's scores to the chance of winning the match, scaled so that 1 is about a point.

    `points` is the weight of the round's own margin, which chooses between moves that all win, or all lose, the match.
    """
    seat, target = view.turn, view.rules.target
    # The rounds left with this one, and without it. A tie-break is a last round.
    left = left_after = None
    if view.rules.rounds:
        left = max(1, view.rules.rounds - view.round_number + 1)
        left_after = left - 1
    now = win_chance(totals if left else [min(total, target - 1) for total in totals], seat, target, left)
    a_point = max(0.02, now * (1 - now)) / _lead_that_matters(_to_go(max(totals), target, left))

    def value(scores: list[int]) -> float:
        ends = [total + score for total, score in zip(totals, scores, strict=True)]
        return (1 - points) * win_chance(ends, seat, target, left_after) / a_point + points * margin(scores, seat)

    return value


def margin(scores: list[int], seat: int) -> float:
    """The seat's lead over the others' average."""
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


def _still_in_it(moves: list[Move]) -> list[Move]:
    """The moves that are not hopelessly behind, with the best one first."""
    leader = moves[0]
    for move in moves[1:]:
        if _edge(move, leader)[0] > 0:
            leader = move
    edges = [(*_edge(move, leader), move) for move in moves if move is not leader]
    return [leader, *(move for edge, error, move in edges if edge > -HOPELESS * error)]


def _edge(move: Move, other: Move) -> tuple[float, float]:
    """`move`'s lead over `other`, and its standard error: a blend of hunches and playouts, weighted by precision."""
    gaps = [own - theirs for own, theirs in zip(move.results, other.results, strict=True)]
    mean = sum(gaps) / len(gaps)
    noise = (sum((gap - mean) ** 2 for gap in gaps) + 4 * LEAST_NOISE**2) / len(gaps) ** 2
    doubt = move.doubt**2 + other.doubt**2
    trust = doubt / (doubt + noise)
    return trust * mean + (1 - trust) * (move.hunch - other.hunch), math.sqrt(trust * noise)
