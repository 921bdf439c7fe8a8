"""Play whole matches between one bot and a table of another, on the same deals with the seats rotated.

    python -m benchmarks.arena hard greedy --matches 400 [--players 4] [--rules strict] [--report] [--jobs 2]
    python -m benchmarks.arena hard medium --players 4 --options '{"rounds": 4, "call_rummy": true}'

Tune without --report: it switches to deals that are kept for the published figures.
"""

import argparse
import json
import math
import os
import statistics
import time
from collections.abc import Sequence
from functools import partial
from multiprocessing import Pool
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from benchmarks import greedy
from rami import engine
from rami.bots import BOTS, Bot
from rami.rules import Rules, standings
from rami.rules.rulesets import PRESETS

PLAYERS: dict[str, Bot] = BOTS | {"greedy": greedy.plan}
MOST_ROUNDS = 200


class Result(NamedTuple):
    won: bool
    margins: list[float]  # each round's, over the others' mean
    turns: list[float]  # in seconds


def play_round(
    round_: engine.Round, number: int, bots: Sequence[Bot], totals: list[int], rng: Random
) -> list[list[float]]:
    """Add its scores to the totals, and return how long each seat's turns took."""
    turns: list[list[float]] = [[] for _bot in bots]
    while not round_.ended:
        for caller in engine.callers(round_.view())[1:]:
            if call := bots[caller](round_.view(caller, number), tuple(totals), rng):
                round_ = engine.steps(round_, caller, call)[-1]
                break
        seat, thought = round_.turn, 0.0
        while round_.turn == seat and not round_.ended:
            began = time.perf_counter()
            actions = bots[seat](round_.view(seat, number), tuple(totals), rng)
            thought += time.perf_counter() - began
            round_ = engine.steps(round_, seat, actions)[-1]
        turns[seat].append(thought)
    for seat, scored in enumerate(engine.scores(round_)):
        totals[seat] += scored.score
    return turns


def play_match(bot: str, others: str, players: int, rules: Rules, seed: str, number: int) -> Result:
    deals, seat = divmod(number, players)
    bots = [PLAYERS[bot if each == seat else others] for each in range(players)]
    totals, rng = [0] * players, Random(f"bots {seed} {number}")
    margins, turns, winner = [], [], None
    for count in range(MOST_ROUNDS):
        before = totals[:]
        round_ = engine.deal(rules, players, count % players, f"deck {seed} {deals} {count}")
        turns += play_round(round_, count + 1, bots, totals, rng)[seat]
        scores = [now - was for now, was in zip(totals, before, strict=True)]
        margins.append(scores[seat] - (sum(scores) - scores[seat]) / (players - 1))
        if (winner := standings.winner_after(count + 1, dict(enumerate(totals)), rules)) is not None:
            break
    return Result(winner == seat, margins, turns)


def interval(values: Sequence[float], together: int) -> tuple[float, float]:
    """The mean and its 95% margin. Matches on the same deals are not independent, so they count as one."""
    groups = [statistics.fmean(values[start : start + together]) for start in range(0, len(values), together)]
    return statistics.fmean(groups), 1.96 * statistics.stdev(groups) / math.sqrt(len(groups))


def report(results: Sequence[Result], players: int) -> str:
    wins, wins_margin = interval([100.0 * result.won for result in results], players)
    a_match, margin = interval([sum(result.margins) for result in results], players)
    rounds = statistics.fmean(len(result.margins) for result in results)
    turns = sorted(1000 * turn for result in results for turn in result.turns)
    return (
        f"wins {wins:.1f}% ± {wins_margin:.1f} of {len(results)} matches, "
        f"{a_match / rounds:+.1f} ± {margin / rounds:.1f} points a round; "
        f"a turn takes {statistics.fmean(turns):.1f} ms, "
        f"95% within {turns[math.ceil(0.95 * len(turns)) - 1]:.0f} ms, at most {turns[-1]:.0f} ms"
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bot", choices=PLAYERS)
    parser.add_argument("others", choices=PLAYERS)
    parser.add_argument("--matches", type=int, default=400)
    parser.add_argument("--players", type=int, default=2, choices=range(2, 9))
    parser.add_argument("--rules", default="rami500", choices=PRESETS)
    parser.add_argument("--options", type=json.loads, default={}, help="changes to those rules, as JSON")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--report", action="store_true", help="use the deals that are never tuned on")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args(arguments)
    if args.matches % args.players or args.matches < 2 * args.players:
        parser.error("--matches must be a multiple of --players, and at least twice it")
    seed = f"{'report' if args.report else 'tuning'} {args.seed}"
    play = partial(play_match, args.bot, args.others, args.players, PRESETS[args.rules].changed(args.options), seed)
    with Pool(args.jobs) as pool:
        results = list(tqdm(pool.imap(play, range(args.matches)), total=args.matches, unit="match", disable=None))
    print(f"{args.bot} against {args.players - 1} {args.others} ({seed}): {report(results, args.players)}")


if __name__ == "__main__":
    main()
