"""The heaviest things that one guest can ask of a server."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.cookiejar import CookieJar
from random import Random
from typing import Any, TypeVar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener
from uuid import uuid4

from benchmarks.client import PATIENCE, Client, Refused
from benchmarks.sheets import NAMES, upload

T = TypeVar("T")


def at_once(client: Client, count: int, work: Callable[[Client], T]) -> list[T]:
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(work, [client.twin() for _each in range(count)]))


def time_refusal(client: Client, file: bytes) -> float:
    upload(client, file, 400, 413, 503)
    return client.seconds


def long_match(client: Client, rounds: int) -> str:
    """The path of a match in play. In each round its eight players lay down both decks, and keep a low ace each."""
    rng = Random(0)

    def entry(seat: int, suit: str) -> dict[str, Any]:
        loose = [[f"{rank}{suit}"] for rank in rng.sample(["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"], 10)]
        melded, hand = [[f"{rank}{suit}" for rank in "A23"], *loose[:5]], [card for (card,) in loose[5:]]
        points = [min(10, int(card[:-1])) if card[0].isdigit() else 10 for (card,) in loose]
        return {"seat": seat, "melded": melded, "hand": hand, "score": 6 + sum(points[:5]) - sum(points[5:])}

    seats = [
        {"name": name, "place": place, "starting_score": 0, "left": False, "is_player": True}
        for place, name in enumerate(NAMES)
    ]
    played = [{"dealer": 0, "entries": [entry(*each) for each in enumerate("SHDC" * 2)]} for _round in range(rounds)]
    match = {"id": str(uuid4()), "mode": "table", "played_at": "2026-01-01T12:00:00Z", "stopped": "", "first_dealer": 0}
    document = match | {"rules": {"target": 10_000, "decks": 2, "low_ace": 1}, "seats": seats, "rounds": played}
    upload(client, json.dumps({"kind": "rami500 matches", "format": 1, "matches": [document]}).encode(), 201)
    return f"matches/{client.get('matches/')['results'][0]['id']}/"


def save_to_watchers(client: Client, match: str, watchers: int) -> None:
    """Correct a round, and return once every watcher has heard."""
    version = client.get(match)["version"]
    with ThreadPoolExecutor(watchers) as pool:
        waits = [
            pool.submit(client.twin().fetch, "GET", f"{match}?after={version}&wait=30", None, [200])
            for _each in range(watchers)
        ]
        client.put(f"{match}rounds/1/", {"entries": [{"player": name, "score": 0} for name in NAMES]})
        if any(b'"version":%d,' % (version + 1) not in wait.result() for wait in waits):
            raise Refused("A watcher did not hear of the correction.")


def merge_clubs(client: Client, source: str, destination: str) -> None:
    """Through the club's page, since the API has no route for it."""
    login = {"username": uuid4().hex, "password": uuid4().hex}
    client.fetch("POST", "auth/register/", json.dumps(login).encode(), [200, 201])
    site, cookies = f"http://127.0.0.1:{client.connection.port}", CookieJar()
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(cookies))
    browser.open(f"{site}/login/").close()
    for path, fields in (("/login/", login), (f"/clubs/{source}/fold/", {"into": destination})):
        token = next(cookie.value for cookie in cookies if cookie.name == "rami_csrf")
        browser.open(site + path, urlencode({**fields, "csrfmiddlewaretoken": token}).encode(), PATIENCE).close()
    if len(client.get("clubs/")["results"]) != 1:
        raise Refused("The clubs were not merged.")
