"""Random play: list the legal actions, pick one, apply it. Each game deals its own rounds within the time."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import pyspiel
from rlcard.games.gin_rummy.game import GinRummyGame

from benchmarks.measuring import Measurement, medians
from rami import engine
from rami.rules import Rules

RULES = Rules(jokers_per_deck=2)
RLCARD = GinRummyGame()
OPEN_SPIEL = pyspiel.load_game("gin_rummy")


def rami_round(rng: Random) -> int:
    round_, steps = engine.deal(RULES, players=2, dealer=1, secret=rng.randbytes(32).hex()), 0
    while not round_.ended:
        round_ = engine.step(round_, round_.turn, rng.choice(engine.legal_actions(round_.view(round_.turn))))
        steps += 1
    return steps


def rlcard_round(rng: Random) -> int:
    RLCARD.np_random.seed(rng.getrandbits(32))
    RLCARD.init_game()
    steps = 0
    while not RLCARD.is_over():
        RLCARD.step(rng.choice(RLCARD.judge.get_legal_actions()))
        steps += 1
    return steps


def open_spiel_round(rng: Random) -> int:
    """Its deal and its draws are chance nodes, which take time but are no player's step."""
    state, steps = OPEN_SPIEL.new_initial_state(), 0
    while not state.is_terminal():
        steps += not state.is_chance_node()
        # Every card is as likely, so a chance node can be played like any other.
        state.apply_action(rng.choice(state.legal_actions()))
    return steps


def steps_a_second(play_round: Callable[[Random], int], rng: Random, seconds: float) -> float:
    began, steps = time.process_time(), 0
    while (spent := time.process_time() - began) < seconds:
        steps += play_round(rng)
    return steps / spent


def measure(quick: bool) -> Iterator[Measurement]:
    games = (rami_round, rlcard_round, open_spiel_round)
    slices = (partial(steps_a_second, game, Random(0), 0.1 if quick else 0.4) for game in games)
    ours, rlcard, open_spiel = medians(*slices, times=3 if quick else 11, warm_up=1)
    work = "Engine steps a CPU second"
    yield Measurement(
        work, f"{ours:,.0f} / {rlcard:,.0f} (RLCard) = {ours / rlcard:.2f}×", "at least 1×", ours >= rlcard
    )
    yield Measurement(work, f"{ours:,.0f} / {open_spiel:,.0f} (OpenSpiel) = {ours / open_spiel:.2f}×")
