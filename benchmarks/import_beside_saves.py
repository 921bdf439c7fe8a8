"""Import many matches into a real server while another account saves rounds, and report the slowest save.

python -m benchmarks.import_beside_saves [--matches 10000] [--rounds 6]
"""

import argparse
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from random import Random

from tests import server as serving
from tests.server import Server

# Seconds.
LONGEST_WAIT = 1.0
BETWEEN_SAVES = 0.1
MOST_SAVES = 5_000


def sheet(matches: int, rounds: int) -> str:
    rng = Random(0)
    rows = ["Date,Anne,Bruno,Chloé"]
    for number in range(matches):
        day = date(1990, 1, 1) + timedelta(days=number)
        rows += [",".join([str(day), *(str(5 * rng.randint(-10, 35)) for _ in range(3))]) for _ in range(rounds)]
    return "\n".join(rows)


def upload(server: Server, text: str) -> tuple[int, float]:
    """How many matches were created, and in how many seconds."""
    parts = {'"file"; filename="scores.csv"': text, '"scores"': "rounds", '"last_row"': "round"}
    body = "".join(f"--cut\r\nContent-Disposition: form-data; name={k}\r\n\r\n{v}\r\n" for k, v in parts.items())
    headers = {"Content-Type": "multipart/form-data; boundary=cut"}
    token, began = server.guest(), time.perf_counter()
    reply = server.request("POST", "imports/", f"{body}--cut--\r\n".encode(), token=token, headers=headers)
    if reply.status != 201:
        sys.exit(reply.body.decode())
    return reply.json()["created"], time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=6, help="in each match")
    args = parser.parse_args()
    serving.PATIENCE = 600  # The import is one long request.
    entries = [{"player": "Anne", "score": 5}, {"player": "Bruno", "score": -5}]
    waits: list[float] = []
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, ThreadPoolExecutor(1) as pool:
        token = server.guest()
        importing = pool.submit(upload, server, sheet(args.matches, args.rounds))
        while not waits or (not importing.done() and len(waits) < MOST_SAVES):
            if len(waits) % 20 == 0:
                match = server.api("POST", "matches/", {"players": ["Anne", "Bruno"]}, token=token)
            began = time.perf_counter()
            server.api("POST", f"matches/{match['id']}/rounds/", {"entries": entries}, token=token)
            waits.append(time.perf_counter() - began)
            time.sleep(BETWEEN_SAVES)
        created, seconds = importing.result()
    print(f"Imported {created} matches of {args.rounds} rounds in {seconds:.1f} s.")
    print(f"{len(waits)} saves meanwhile: median {statistics.median(waits):.3f} s, slowest {max(waits):.3f} s.")
    sys.exit(max(waits) > LONGEST_WAIT)


if __name__ == "__main__":
    main()
