"""The memory of the bots' process over many rounds."""

import multiprocessing
from collections.abc import Iterator
from random import Random

from benchmarks.measuring import Measurement, megabytes
from rami import engine
from rami.bots import BOTS
from rami.rules import PRESETS
from scoring.play.bot_process import BotProcess

# The caches are of a fixed size, and take some hundreds of rounds to fill.
MOST_GROWTH = 1.1
# `hard` takes a second over a round, so it plays only one in this many.
HARD_EVERY = 25


def play_round(process: BotProcess, number: int) -> None:
    rng = Random(number)
    players = rng.randint(2, 5)
    bot = BOTS["hard" if number % HARD_EVERY == 0 else "medium"]
    round_ = engine.deal(rng.choice(list(PRESETS.values())), players, 0, f"memory {number}")
    while not round_.ended:
        round_ = engine.steps(round_, round_.turn, process.ask(bot, round_.view(round_.turn), [0] * players))[-1]


def measure(quick: bool) -> Iterator[Measurement]:
    early, rounds = (10, 50) if quick else (200, 1_000)
    process, sizes = BotProcess(), []
    try:
        for number in range(rounds):
            play_round(process, number)
            [child] = multiprocessing.active_children()
            assert child.pid
            sizes.append(megabytes(child.pid))
    finally:
        process.stop()
    first, then, last = sizes[0], sizes[early - 1], sizes[-1]
    yield Measurement(
        f"Bots' process after {rounds:,} rounds",
        f"{last:.1f} MB / {then:.1f} MB (after {early}) = {last / then:.2f}×; {first:.1f} MB after one",
        f"at most {MOST_GROWTH}×",
        last / then <= MOST_GROWTH,
    )
