"""Made-up score sheets, and importing them."""

import json
from datetime import date, timedelta
from random import Random
from typing import Any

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


def upload(client: Client, file: bytes, *statuses: int) -> Any:
    parts = {b'"file"; filename="scores"': file, b'"scores"': b"rounds", b'"last_row"': b"round"}
    body = b"".join(b"--cut\r\nContent-Disposition: form-data; name=%s\r\n\r\n%s\r\n" % part for part in parts.items())
    return json.loads(
        client.fetch("POST", "imports/", body + b"--cut--\r\n", statuses, "multipart/form-data; boundary=cut")
    )


def time_import(client: Client, matches: int, rounds: int) -> float:
    """Into the client's own club."""
    reply = upload(client, sheet(matches, rounds).encode(), 201)
    if reply["created"] != matches:
        raise Refused(f"{reply['created']} of {matches} matches were imported.")
    return client.seconds
