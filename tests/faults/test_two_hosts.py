"""Two processes on one PostgreSQL. Each has its own port, so that a test knows which one it is asking."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from uuid import uuid4

import pytest

from rami.web.rate_limits import CODES
from tests.faults.games import DRAW, ROUND, TABLE, assert_each_turn_once, events_of, open_game, open_match
from tests.faults.processes import start_hosts
from tests.faults.sizes import eventually, needs_postgres, size
from tests.faults.watching import assert_heard
from tests.faults.writers import Player, Scorer, check_game, check_match, outcomes, writing
from tests.server import command, environment

pytestmark = needs_postgres

CLIENTS = 16


@pytest.fixture(scope="module")
def hosts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosts")
    with ExitStack() as stack:
        started = start_hosts(stack, folder, {"DATABASE_URL": environment(folder)["DATABASE_URL"]})
        yield started
    # A deadlock is answered with 503 and a failed bot turn is tried again, but both are logged.
    assert [host.errors for host in started] == ["", ""]


@pytest.fixture
def token(hosts):
    return hosts[0].guest()


def at_once(hosts, method, path, body, token=None, count=CLIENTS):
    """`body` is given the client's number."""
    with ThreadPoolExecutor(CLIENTS) as pool:
        return list(pool.map(lambda n: hosts[n % 2].request(method, path, body(n), token=token), range(count)))


def statuses(replies):
    return sorted(reply.status for reply in replies)


def test_both_come_up_when_started_together_on_an_empty_database(hosts, token):
    match = open_match(hosts[0], token)
    assert hosts[1].api("GET", match, token=token) == hosts[0].api("GET", match, token=token)


def test_sixteen_clients_race_on_one_match_and_one_game(hosts, token, report):
    match, game = open_match(hosts[0], token), open_game(hosts[0], token)
    scorers = [Scorer(hosts[n % 2], token, match) for n in range(CLIENTS)]
    players = [Player(hosts[n % 2], token, game, refusals=["stale_version"]) for n in range(CLIENTS)]
    with writing(scorers) as progress:
        progress(scorers, writes=size(32, 200))
    with writing(players) as progress:
        progress(players, writes=size(20, 150))
    lost_races = outcomes(players)["stale_version"]
    assert lost_races
    report(f"{check_match(hosts[1], scorers)} rounds, {check_game(hosts[1], players)} actions, {lost_races} stale")


@pytest.mark.parametrize("attempt", range(size(1, 3)))
def test_of_sixteen_rival_writes_one_is_kept(hosts, token, attempt):
    one_new = [200] * (CLIENTS - 1) + [201]
    match_id, round_id, game_id = (str(uuid4()) for _id in range(3))
    match = f"matches/{match_id}/"

    def scores(n):
        return [{"player": "Anne", "score": n}, {"player": "Bruno", "score": 0}]

    assert statuses(at_once(hosts, "POST", "matches/", lambda _n: {"id": match_id, **TABLE}, token)) == one_new
    assert statuses(at_once(hosts, "POST", "games/", lambda _n: {"id": game_id, "bots": ["easy"]}, token)) == one_new
    assert statuses(at_once(hosts, "POST", f"{match}rounds/", lambda _n: {"id": round_id, **ROUND}, token)) == one_new
    added = at_once(hosts, "POST", f"{match}rounds/", lambda n: {"number": 2, "entries": scores(n)}, token)
    assert statuses(added) == [201] + [409] * (CLIENTS - 1)
    seen = hosts[0].api("GET", match, token=token)["version"]
    fixed = at_once(hosts, "PUT", f"{match}rounds/1/", lambda n: {"version": seen, "entries": scores(n)}, token)
    assert statuses(fixed) == [200] + [409] * (CLIENTS - 1)
    winners = [n for replies in (fixed, added) for n, reply in enumerate(replies) if reply.status < 300]
    assert [each["entries"][0]["score"] for each in hosts[1].api("GET", match, token=token)["rounds"]] == winners


def test_a_watcher_hears_of_a_write_on_the_other_host(hosts, token):
    one, two = hosts
    match, game = open_match(one, token), open_game(one, token)
    assert_heard(two, token, match, lambda: one.api("POST", f"{match}rounds/", ROUND, token=token))
    assert_heard(one, token, game, lambda: two.api("POST", f"{game}actions/", DRAW, token=token))


def test_each_bot_turn_and_time_out_is_played_once(hosts, token):
    games = [open_game(hosts[n % 2], token, ["easy", "easy"], turn_seconds=1) for n in range(4)]

    def time_outs(game):
        hosts[1].api("POST", f"{game}resume/", token=token)  # it pauses after three in a row
        return sum(event["type"] == "timeout" for event in events_of(hosts[0], token, game))

    eventually(lambda: min(map(time_outs, games)) >= size(2, 6), "turns have timed out")
    for game in games:
        assert_each_turn_once(hosts[1], token, game)


def test_a_claimed_turn_is_left_alone_until_its_process_dies(hosts, token):
    one = hosts[0]
    game = open_game(one, token)
    view = one.api("POST", f"{game}actions/", DRAW, token=token)
    thinker = (
        "import sys, uuid; from rami.database.locks import try_lock\n"
        f"with try_lock(uuid.UUID('{view['id']}')) as ours: print(ours, flush=True); sys.stdin.read()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    env = environment(one.data_dir, one.env)
    with subprocess.Popen(command("shell", "-v", 0, "-c", thinker), env=env, **pipes) as process:
        assert process.stdout.readline() == "True\n"
        view = one.api("POST", f"{game}actions/", {"actions": view["legal_actions"][-1:]}, token=token)
        assert one.api("GET", f"{game}?after={view['version']}&wait=1", token=token)["turn"] == 1
        process.kill()
    eventually(lambda: one.api("GET", game, token=token)["turn"] == 0, "the bot has played")


def test_a_rate_limit_is_shared(hosts, token):
    guesses = at_once(hosts, "POST", "games/join/", lambda _n: {"code": "2" * 12}, token, CODES.most + 10)
    assert statuses(guesses) == [404] * CODES.most + [429] * 10


def test_a_lock_out_is_shared(hosts):
    login = {"username": "anne", "password": "a long run of hearts"}
    hosts[0].api("POST", "auth/register/", login)
    for guess in range(5):
        hosts[guess % 2].request("POST", "auth/login/", {**login, "password": "wrong"})
    for host in hosts:
        assert host.request("POST", "auth/login/", login).json()["errors"][0]["code"] == "locked_out"
