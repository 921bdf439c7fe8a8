"""Play many rounds over every combination of the play options, and stop at the first stuck or broken state.

    python benchmarks/soak.py [--rounds 20000] [--seed N] [--jobs N]

A round depends only on the seed and its number, so `--seed N --first NUMBER --rounds 1` plays it again.
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import product
from multiprocessing import Pool
from random import Random
from typing import Any, NamedTuple

from rami.engine import deal
from rami.engine.dealing import check_deal_fits
from rami.rules import Refusal, Rules
from rami.rules.rulesets import ALLOWED, FEWEST_PLAYERS, MOST_PLAYERS
from tests.engine.options import DEAL_OPTIONS, PLAY_OPTIONS, POINT_OPTIONS
from tests.engine.random_play import PLAYERS, play


class Outcome(NamedTuple):
    number: int
    actions: int = 0
    ending: str = ""
    fault: str = ""


@cache
def set_ups(seed: int) -> list[tuple[int, dict[str, Any]]]:
    """Every number of seats with every combination of options that can be dealt, mixed so that short runs vary."""
    names = (*PLAY_OPTIONS, *DEAL_OPTIONS)
    found = []
    for seats, *values in product(range(FEWEST_PLAYERS, MOST_PLAYERS + 1), *(ALLOWED[name] for name in names)):
        options: dict[str, Any] = dict(zip(names, values, strict=True))
        try:
            check_deal_fits(Rules(**options), seats)
        except Refusal:
            continue
        found.append((seats, options))
    Random(seed).shuffle(found)
    return found


def soak_one(seed: int, number: int) -> Outcome:
    rng = Random(f"{seed}:{number}")
    seats, options = set_ups(seed)[number % len(set_ups(seed))]
    rules = Rules(**options).changed({name: rng.choice(ALLOWED[name]) for name in POINT_OPTIONS})
    # A mixed table seldom stalls for long, so some tables have players of a single kind.
    players = [rng.choice(PLAYERS)] * seats if rng.random() < 0.01 else rng.choices(PLAYERS, (3, 1, 4), k=seats)
    try:
        moves = list(play(deal(rules, seats, rng.randrange(seats), f"{seed}:{number}"), players, rng))
    except Exception:  # a crash or a refusal of a listed action needs its seed as much as a failed check does
        return Outcome(number, fault=f"{seats} seats, {rules}\n{traceback.format_exc()}")
    return Outcome(number, len(moves), str(moves[-1][1].ended))


def outcomes(seed: int, numbers: range, jobs: int) -> Iterator[Outcome]:
    if jobs == 1:
        yield from map(partial(soak_one, seed), numbers)
        return
    with Pool(jobs) as pool:
        yield from pool.imap(partial(soak_one, seed), numbers, chunksize=50)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, help="by default 20,000, or one for each set-up if that is more")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    parser.add_argument("--first", type=int, default=0, help="the number of the first round")
    args = parser.parse_args(arguments)
    every = len(set_ups(args.seed))
    if args.rounds is None:
        args.rounds = max(20_000, every)
    if min(args.rounds, args.jobs) < 1:
        parser.error("--rounds and --jobs must be at least 1")

    started, actions = time.perf_counter(), 0
    endings: Counter[str] = Counter()
    for done, outcome in enumerate(outcomes(args.seed, range(args.first, args.first + args.rounds), args.jobs), 1):
        if outcome.fault:
            print(f"{outcome.fault}To repeat: --seed {args.seed} --first {outcome.number} --rounds 1", file=sys.stderr)
            return 1
        actions += outcome.actions
        endings[outcome.ending] += 1
        if done % 500 == 0:
            print(f"{done:,} of {args.rounds:,} rounds, {time.perf_counter() - started:.0f} s", file=sys.stderr)
    print(
        f"Seed {args.seed}: {args.rounds:,} rounds over {min(args.rounds, every):,} of {every:,} set-ups, "
        f"{actions:,} actions, {endings['went_out']:,} went out, {endings['stock_empty']:,} ran out of stock, "
        f"none stuck or broken, in {time.perf_counter() - started:.0f} s"
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
