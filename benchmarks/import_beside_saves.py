"""Import many matches into a real server while another account saves rounds, and report the slowest save.

python -m benchmarks.import_beside_saves [--matches 10000] [--rounds 6]
"""

import argparse
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.client import Client
from benchmarks.saving import Keeper
from benchmarks.serving import serving
from benchmarks.sheets import time_import

# Seconds.
LONGEST_WAIT = 1.0
BETWEEN_SAVES = 0.1
MOST_SAVES = 5_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=6, help="in a match, on average")
    args = parser.parse_args()
    waits: list[float] = []
    with serving() as server, ThreadPoolExecutor(1) as pool:
        keeper = Keeper(server.port)
        importing = pool.submit(time_import, Client(server.port), args.matches, args.rounds)
        while not waits or (not importing.done() and len(waits) < MOST_SAVES):
            waits.append(keeper.save())
            time.sleep(BETWEEN_SAVES)
        seconds = importing.result()
    print(f"Imported {args.matches} matches of about {args.rounds} rounds in {seconds:.1f} s.")
    print(f"{len(waits)} saves meanwhile: median {statistics.median(waits):.3f} s, slowest {max(waits):.3f} s.")
    sys.exit(max(waits) > LONGEST_WAIT)


if __name__ == "__main__":
    main()
