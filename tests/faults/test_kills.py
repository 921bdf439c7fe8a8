import os
import random
import signal
import time

import pytest

from tests.faults.games import BotGames, open_game, open_match
from tests.faults.processes import damage, port_is_free, serving_workers, workers_of
from tests.faults.sizes import POSTGRES, SQLITE, UNLIMITED, WORKERS, eventually, needs_postgres, size
from tests.faults.writers import NO_REPLY, Player, Scorer, check_game, check_match, outcomes, writing
from tests.server import ON_SQLITE, Server


class Club:
    """Two phones on each of two matches, two people against a bot, and bots on their own."""

    def __init__(self, server):
        self.server, token = server, server.guest()
        matches = [open_match(server, token) for _match in range(2)]
        self.tables = [[Scorer(server, token, match, retries=[NO_REPLY]) for _phone in range(2)] for match in matches]
        self.players = [Player(server, token, open_game(server, token), retries=[NO_REPLY]) for _game in range(2)]
        self.writers = [*self.tables[0], *self.tables[1], *self.players]
        self.bots = BotGames(server, token)

    def check(self):
        cut_off = outcomes(self.writers)[NO_REPLY]
        assert cut_off
        rounds = sum(check_match(self.server, table) for table in self.tables)
        actions = sum(check_game(self.server, [player]) for player in self.players)
        return f"{rounds} rounds, {actions} actions, {self.bots.check()} bot turns, {cut_off} requests sent again"


@pytest.mark.parametrize(("env", "args"), [SQLITE, POSTGRES])
def test_nothing_acknowledged_is_lost_or_doubled(tmp_path, env, args, report):
    kills = size(2, 10)
    with Server(tmp_path, *args, env=env | UNLIMITED) as server:
        club = Club(server)
        with writing(club.writers) as progress:
            for _kill in range(kills):
                progress()
                time.sleep(random.uniform(0, 0.3))
                assert (server.stop(signal.SIGKILL), server.errors) == (-signal.SIGKILL, "")
                server.start()
                club.bots.assert_playing_on()
            progress()
        report(f"{kills} kills, {club.check()}")
    assert server.errors == ""
    if env == ON_SQLITE:
        assert damage(server) == []


@needs_postgres
def test_a_killed_worker_is_replaced_and_none_outlives_its_parent(tmp_path, report):
    kills = size(1, 3)
    with Server(tmp_path, "--workers", 2, env=UNLIMITED) as server:
        club = Club(server)
        with writing(club.writers) as progress:
            for _kill in range(kills):
                eventually(lambda: len(serving_workers(server)) == 2, "both workers serve")
                progress()
                victim, survivor = sorted(workers_of(server))
                os.kill(victim, signal.SIGKILL)
                eventually(lambda old={victim, survivor}: serving_workers(server) - old, "it is replaced")
                assert survivor in workers_of(server)
                club.bots.assert_playing_on()
            server.stop(signal.SIGKILL)
            assert server.errors.count("ended with status -9, and is replaced.\n") == kills
            assert len(server.errors.splitlines()) == kills, server.errors
            eventually(lambda: port_is_free(server.port), "the port is free")
            server.start()
            progress()
        report(f"{kills} workers and their parent killed, {club.check()}")


@pytest.mark.parametrize(("env", "args"), [SQLITE, WORKERS])
def test_a_server_started_in_the_background_can_be_interrupted(tmp_path, stack, env, args):
    # As a shell script does for a command that ends in "&".
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        server = stack.enter_context(Server(tmp_path, *args, env=env))
    finally:
        signal.signal(signal.SIGINT, before)
    assert server.stop(signal.SIGINT) == 0
    assert port_is_free(server.port)
