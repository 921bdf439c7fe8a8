"""Clients that write as the API's guide says to, and remember what the server acknowledged."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPException
from uuid import uuid4

from scoring.models import MOST_ROUNDS
from tests.faults.games import assert_each_turn_once
from tests.faults.sizes import eventually
from tests.server import PATIENCE

ACTIONS = ("draw_stock", "draw_discard", "meld", "lay_off", "discard", "pass")
NO_REPLY = "no reply"


class Writer:
    def __init__(self, server, token, path, *, retries=(), refusals=()):
        """`retries` are the outcomes on which a request is sent again, and `refusals` the codes to expect."""
        self.server, self.token, self.path = server, token, path
        self.retries, self.refusals = retries, refusals
        self.acknowledged = []
        self.outcomes = Counter()

    def send(self, method, tail="", body=None):
        """The reply's JSON, or None for an expected refusal."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                reply = self.server.request(method, self.path + tail, body, token=self.token)
                outcome = "ok" if reply.status < 300 else reply.json()["errors"][0]["code"]
            except (OSError, HTTPException):
                outcome = NO_REPLY
            self.outcomes[outcome] += 1
            if outcome not in self.retries:
                assert outcome in ("ok", *self.refusals), (method, self.path + tail, outcome)
                return reply.json() if outcome == "ok" else None
            assert time.monotonic() < deadline, f"Still {outcome}."
            time.sleep(0.1)


class Scorer(Writer):
    def step(self):
        # Never above zero, so that nobody wins.
        scores = [-random.randrange(100), -random.randrange(100)]
        entries = [{"player": name, "score": score} for name, score in zip(("Anne", "Bruno"), scores, strict=True)]
        round_id = str(uuid4())
        match = self.send("POST", "rounds/", {"id": round_id, "entries": entries})
        self.acknowledged.append((round_id, scores))
        assert round_id in [each["id"] for each in match["rounds"]]
        # Leaves room in the match for however long the test takes.
        time.sleep(0.3 * (len(match["rounds"]) > MOST_ROUNDS / 4))


class Player(Writer):
    """Plays seat 0."""

    def step(self):
        view = self.send("GET")
        actions = [action for action in view["legal_actions"] if action["type"] != "draw_discard"]
        if not actions:
            self.send("GET", f"?after={view['version']}&wait=1")
            return
        action = random.choice(actions)
        if self.send("POST", "actions/", {"actions": [action], "version": view["version"]}):
            self.acknowledged.append((view["version"] + 1, action))


def check_match(server, scorers):
    """It holds the rounds that were acknowledged, once each, and nothing else. Returns how many."""
    match = server.api("GET", scorers[0].path, token=scorers[0].token)
    sent = [each for scorer in scorers for each in scorer.acknowledged]
    stored = [(each["id"], [entry["score"] for entry in each["entries"]]) for each in match["rounds"]]
    assert sorted(stored) == sorted(sent)
    assert [each["number"] for each in match["rounds"]] == list(range(1, len(sent) + 1))
    assert [seat["total"] for seat in match["seats"]] == [sum(each[1][seat] for each in sent) for seat in (0, 1)]
    assert match["version"] == 1 + len(sent)
    return len(sent)


def check_game(server, players):
    """The same for seat 0's actions. Two clients that chose alike are both told yes, as a retry would be."""
    sent = {}
    for version, action in (each for player in players for each in player.acknowledged):
        assert sent.setdefault(version, action) == action
    events = assert_each_turn_once(server, players[0].token, players[0].path)
    stored = [event for event in events if event["seat"] == 0 and event["type"] in ACTIONS]
    assert [_gist(event["version"], event) for event in stored] == [_gist(each, sent[each]) for each in sorted(sent)]
    return len(sent)


def _gist(version, action):
    return version, action["type"], action["card"] if action["type"] == "discard" else None


@contextmanager
def writing(writers):
    """Each writes in a thread of its own. Yields a function that waits for more writes from each group given."""
    done = threading.Event()

    def keep_writing(writer):
        while not done.is_set():
            writer.step()

    def progress(*groups, writes=1):
        groups = groups or [[writer] for writer in writers]
        goals = [_count(group) + writes for group in groups]

        def reached():
            for thread in threads:
                if thread.done():
                    thread.result()
            return all(_count(group) >= goal for group, goal in zip(groups, goals, strict=True))

        eventually(reached, "the writers get through")

    with ThreadPoolExecutor(len(writers)) as pool:
        threads = [pool.submit(keep_writing, writer) for writer in writers]
        try:
            yield progress
        except BaseException:
            # The server may be gone for good.
            for writer in writers:
                writer.retries = ()
            raise
        finally:
            done.set()
    for thread in threads:
        thread.result()


def _count(writers):
    return sum(len(writer.acknowledged) for writer in writers)


def outcomes(writers):
    return sum((writer.outcomes for writer in writers), Counter())
