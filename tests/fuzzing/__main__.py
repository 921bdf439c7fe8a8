"""Feed a reader damaged input, and fail on anything but a result or a clean refusal."""

import argparse
import os
import sys
import time
import traceback
from collections import Counter

import django


def fuzz(attempt, seconds):
    """Carries on after a fault, and prints the first from each place in the code."""
    outcomes, places, slowest = Counter(), set(), (0, 0)
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        number, began = outcomes.total(), time.process_time()
        try:
            outcomes[attempt(number)] += 1
        except Exception as fault:
            outcomes["FAULT"] += 1
            place = tuple(traceback.extract_tb(fault.__traceback__)[-1])
            if place not in places:
                places.add(place)
                traceback.print_exception(fault)
        slowest = max(slowest, (time.process_time() - began, number))
    print(f"{outcomes.total():,} inputs, {outcomes['FAULT']} faults. Slowest: number {slowest[1]}, {slowest[0]:.2f} s.")
    print(", ".join(f"{outcome} {count:,}" for outcome, count in outcomes.most_common()))
    return 1 if places else 0


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.fuzzing.running import TARGETS, attempt

    parser = argparse.ArgumentParser(prog="python -m tests.fuzzing", description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", type=int, metavar="NUMBER", help="repeat one input")
    given = parser.parse_args()
    if given.only is not None:
        return print(attempt(given.target, given.seed, given.only))
    return fuzz(lambda number: attempt(given.target, given.seed, number), given.seconds)


if __name__ == "__main__":
    sys.exit(main())
