"""How many rounds a second one machine saves, with its clients on it too.

python -m benchmarks.throughput
python -m tests.postgres --durable python -m benchmarks.throughput --workers 2
"""

import argparse
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.saving import Keeper
from tests.server import Server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--workers", default="1")
    parser.add_argument("--clients", type=int, default=8)
    parser.add_argument("--rounds", type=int, default=100, help="for each client")
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--workers", args.workers, env={"RAMI_RATE_LIMITS": "off"}) as server,
        ThreadPoolExecutor(args.clients) as pool,
    ):
        # Not timed: it lets every worker start, so that the connections spread over them.
        list(pool.map(lambda _client: [Keeper(server.port).save() for _ in range(10)], range(args.clients)))
        keepers = list(pool.map(lambda _client: Keeper(server.port), range(args.clients)))
        began = time.perf_counter()
        each = pool.map(lambda keeper: [keeper.save() for _ in range(args.rounds)], keepers)
        saves = [1000 * seconds for own in each for seconds in own]
        rate = len(saves) / (time.perf_counter() - began)
    slow = statistics.quantiles(saves, n=100)[-1]
    print(f"{rate:.0f} rounds a second; median {statistics.median(saves):.0f} ms, 99% within {slow:.0f} ms")


if __name__ == "__main__":
    main()
