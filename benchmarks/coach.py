"""Measure the coach on rounds that the bots play: what its reviews name, how often they are right, and its speed.

    python -m benchmarks.coach [--rounds 200] [--players 2] [--report] [--jobs 2]

Tune without --report: it switches to deals that are kept for the published figures.
"""

import argparse
import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from multiprocessing import Pool
from random import Random

from benchmarks import arena, blunders
from rami import coach, engine
from rami.coach import Decision, Verdict
from rami.coach.comparing import Comparison
from rami.coach.verdicts import TO_CONFIRM
from rami.rules import Rules

# The players whose rounds are reviewed for remarks, in turn.
PUPILS = ("easy", "greedy", "medium")
MORE_PLAYOUTS = 20
MOST_DEALS = 200
SHOWN = 3  # remarks, on the page

# The name of a figure, and one observation of it.
Finding = tuple[str, float]


def played_round(bot: str, players: int, seed: str, *, short: bool = False) -> list[Decision]:
    """Seat 0's decisions in a round that it plays as `bot` against `medium`. A `short` one has a small stock."""
    rng = Random(f"bots {seed}")
    start = engine.deal(Rules(), players, rng.randrange(players), f"deck {seed}")
    if short:
        start = start._replace(stock=start.stock[: rng.randint(3, 12)])
    round_, actions = start, []
    while not round_.ended:
        seat = round_.turn
        planned = arena.PLAYERS["medium" if seat else bot](round_.view(seat), [0] * players, rng)
        round_ = engine.steps(round_, seat, planned)[-1]
        actions += [(seat, action, True) for action in planned]
    return coach.decisions_in(start, 1, 0, actions)


def timed_review(decisions: Sequence[Decision], totals: list[int]) -> tuple[list[Verdict], float]:
    began = time.process_time()
    return coach.review(decisions, totals), time.process_time() - began


def remarks(players: int, seed: str, number: int) -> Iterator[Finding]:
    totals = [0] * players
    decisions = played_round(PUPILS[number % len(PUPILS)], players, seed)
    verdicts, seconds = timed_review(decisions, totals)
    yield "a review", seconds
    for decision, verdict in zip(decisions, verdicts, strict=True):
        began = time.process_time()
        coach.hint(decision.view, totals)
        yield "a hint", time.process_time() - began
        if verdict.better:
            better = tuple(verdict.better)
            check = Comparison(decision.view, totals, decision.played, [better], Random(f"check {seed}"))
            check.play(MORE_PLAYOUTS * sum(TO_CONFIRM))
            gap = check.gap(better)
            yield "remarks that a larger search confirms", gap.points > 2 * gap.error
            yield "remarks with a reason of their own", verdict.reason.code != "did_worse"


def hards_own(players: int, seed: str, _number: int) -> Iterator[Finding]:
    verdicts, seconds = timed_review(played_round("hard", players, seed), [0] * players)
    yield "a review", seconds
    yield from (("hard's decisions remarked on", verdict.better is not None) for verdict in verdicts)


def planted(players: int, seed: str, number: int) -> Iterator[Finding]:
    """Put one blunder into a round of `medium`'s, trying new deals until one has a place for it."""
    kind = list(blunders.KINDS)[number % len(blunders.KINDS)]
    for attempt in range(MOST_DEALS):
        # These bots hardly ever get to the end of a whole stock.
        decisions = played_round(
            "medium", players, f"{seed} {attempt}", short=blunders.KINDS[kind] is blunders.meld_kept
        )
        places = [(place, wrong) for place, each in enumerate(decisions) if (wrong := blunders.KINDS[kind](each))]
        if places:
            place, wrong = Random(seed).choice(places)
            decisions[place] = decisions[place]._replace(played=wrong)
            verdicts = coach.review(decisions, [0] * players)
            costs = [verdict.cost for verdict in verdicts]
            is_shown = costs[place] > 0 and sum(cost > costs[place] for cost in costs) < SHOWN
            is_named = is_shown and verdicts[place].reason.code in blunders.REASONS[kind]
            yield from ((name, is_named) for name in ("planted blunders named", f"  {kind}"))
            return
    raise RuntimeError(f"No round had a place for {kind}.")


def run(trial: Callable[[int, str, int], Iterator[Finding]], players: int, seed: str, number: int) -> list[Finding]:
    return list(trial(players, f"{seed} {trial.__name__} {number}", number))


def share(values: Sequence[float]) -> str:
    """With Wilson's 95% interval, which holds near 0% and 100% too."""
    count, mean, z = len(values), sum(values) / len(values), 1.96
    centre, scale = mean + z * z / (2 * count), 1 + z * z / count
    half = z * math.sqrt(mean * (1 - mean) / count + z * z / (4 * count * count))
    return f"{mean:.1%} of {count:,} ({(centre - half) / scale:.1%} to {(centre + half) / scale:.1%})"


def times(values: Sequence[float]) -> str:
    ordered = sorted(values)
    median, most = ordered[len(ordered) // 2], ordered[math.ceil(0.95 * len(ordered)) - 1]
    return f"median {median:.3f} s, 95% within {most:.3f} s, at most {ordered[-1]:.3f} s, of {len(ordered):,}"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=200, help="of each of the three trials")
    parser.add_argument("--players", type=int, default=2, choices=range(2, 9))
    parser.add_argument("--report", action="store_true", help="use the deals that are never tuned on")
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args(arguments)
    found = defaultdict(list)
    with Pool(args.jobs) as pool:
        for trial in (planted, remarks, hards_own):
            one = partial(run, trial, args.players, "report" if args.report else "tuning")
            for findings in pool.imap(one, range(args.rounds)):
                for name, value in findings:
                    found[name].append(value)
    for name, values in found.items():
        print(f"{name}: {times(values) if name.startswith('a ') else share(values)}")


if __name__ == "__main__":
    main()
