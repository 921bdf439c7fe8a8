"""How long saving a round takes while hard bots think without a break, against the same server when idle.

python -m benchmarks.saves_beside_bots
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from itertools import cycle
from random import Random

from benchmarks.playing import move
from benchmarks.saving import Keeper
from benchmarks.serving import serving

MOST_SLOWDOWN = 2
GAMES = 8
BETWEEN_SAVES = 0.02


def time_saves(keeper: Keeper, count: int, between: Callable[[], None] = lambda: None) -> list[float]:
    saves = []
    for _save in range(count):
        saves.append(1000 * keeper.save())
        between()
        time.sleep(BETWEEN_SAVES)
    return saves


def one_server(saves: int) -> tuple[list[float], list[float], int]:
    """The saves when idle, those beside the bots, and how many turns were played meanwhile."""
    with serving() as server:
        keeper, token = Keeper(server.port), server.guest()
        time_saves(keeper, 10)
        idle = time_saves(keeper, saves)
        endless = {"bots": ["hard"] * 7, "rules": {"target": 10_000}}
        games = [f"games/{server.api('POST', 'games/', endless, token=token)['id']}/" for _game in range(GAMES)]
        in_turn, rng, own_moves = cycle(games), Random(0), 0

        def keep_one_going() -> None:
            """Bots stop at their person's turn, so play it."""
            nonlocal own_moves
            view = server.api("GET", game := next(in_turn), token=token)
            while view["legal_actions"]:
                view = server.api("POST", f"{game}actions/", move(view, rng), token=token)
                own_moves += 1

        def bot_turns() -> int:
            return int(sum(server.api("GET", game, token=token)["version"] for game in games)) - own_moves

        for _game in games:
            keep_one_going()
        before = bot_turns()
        busy = time_saves(keeper, saves, keep_one_going)
        return idle, busy, bot_turns() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--saves", type=int, default=100)
    parser.add_argument("--servers", type=int, default=3, help="one after another, so that idle and busy alternate")
    args = parser.parse_args()
    runs = [one_server(args.saves) for _server in range(args.servers)]
    idle = [save for run in runs for save in run[0]]
    busy = [save for run in runs for save in run[1]]
    for name, saves in (("idle", idle), (f"beside {sum(run[2] for run in runs)} bot turns", busy)):
        slow = statistics.quantiles(saves, n=20)[-1]
        print(f"{name}: median {statistics.median(saves):.1f} ms, 95% within {slow:.1f} ms")
    slowdown = statistics.median(busy) / statistics.median(idle)
    print(f"{slowdown:.2f} times as long")
    sys.exit(slowdown > MOST_SLOWDOWN)


if __name__ == "__main__":
    main()
