"""Made-up score sheets, and importing them."""

from datetime import date, timedelta
from random import Random

from benchmarks.client import Client, Refused

NAMES = ["Anne", "Bruno", "Chloé", "David", "Élise", "Farid", "Gaëlle", "Hugo"]
FIRST_DAY = date(1990, 1, 1)


def day_of(match: int) -> date:
    return FIRST_DAY + timedelta(days=match)


def sheet(matches: int, rounds: int) -> str:
    """A match a day between three or four of eight players, of that many rounds give or take one."""
    rng = Random(0)
    rows = [",".join(["Date", *NAMES])]
    for number in range(matches):
        seated = rng.sample(NAMES, rng.randint(3, 4))
        for _round in range(max(1, rounds + rng.randint(-1, 1))):
            scores = (str(5 * rng.randint(-10, 45)) if name in seated else "" for name in NAMES)
            rows.append(",".join([str(day_of(number)), *scores]))
    return "\n".join(rows)


def time_import(client: Client, matches: int, rounds: int) -> float:
    """Into the client's own club."""
    parts = {'"file"; filename="scores.csv"': sheet(matches, rounds), '"scores"': "rounds", '"last_row"': "round"}
    body = "".join(f"--cut\r\nContent-Disposition: form-data; name={k}\r\n\r\n{v}\r\n" for k, v in parts.items())
    reply = client.send("POST", "imports/", f"{body}--cut--\r\n".encode(), 201, "multipart/form-data; boundary=cut")
    if reply["created"] != matches:
        raise Refused(f"{reply['created']} of {matches} matches were imported.")
    return client.seconds
