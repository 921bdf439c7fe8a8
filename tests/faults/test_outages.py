"""The database goes away, or its disk fills up."""

import resource

from tests.faults.games import ROUND, BotGames, open_game, open_match
from tests.faults.processes import damage, start_hosts
from tests.faults.sizes import UNLIMITED, eventually, needs_postgres, needs_sqlite, size
from tests.faults.watching import answer, assert_heard, watch
from tests.faults.writers import Player, Scorer, check_game, check_match, outcomes, writing
from tests.postgres import Postgres
from tests.server import ON_SQLITE, Server


def assert_refused(reply, code):
    assert (reply.status, reply.json()["errors"][0]["code"]) == (503, code)
    assert int(reply.headers["Retry-After"]) > 0


def shared_page(server, token, match):
    return server.api("POST", f"{match}links/", {"kind": "watch"}, token=token)["url"]


def assert_away(host, token, match, page):
    assert_refused(host.request("GET", match, token=token), "unavailable")
    assert_refused(host.request("POST", f"{match}rounds/", ROUND, token=token), "unavailable")
    assert_refused(host.request("POST", "auth/guest/", {}), "unavailable")
    assert host.request("GET", "/healthz").status == 503
    # With a cookie, the first query is for the session, outside any view.
    for path, headers in [(page, {}), ("/", {"Cookie": f"rami_session={'a' * 32}"})]:
        reply = host.request("GET", path, headers=headers)
        assert (reply.status, reply.headers.get_content_type()) == (503, "text/html")
        assert int(reply.headers["Retry-After"]) > 0
        assert b"The database is not answering." in reply.body


@needs_postgres
def test_everything_resumes_after_postgresql_restarts(tmp_path, stack, report):
    postgres = stack.enter_context(Postgres())
    one, two = hosts = start_hosts(stack, tmp_path, {"DATABASE_URL": postgres.url, **UNLIMITED})
    token = one.guest()
    match, quiet = open_match(one, token), open_match(one, token)
    page = shared_page(one, token, quiet)
    scorers = [Scorer(host, token, match, retries=["unavailable"]) for host in hosts]
    player = Player(two, token, open_game(one, token), retries=["unavailable"])
    bots = BotGames(one, token)
    # "immediate" is a crash: the next start replays its log.
    stops = ["fast", "immediate"] * size(1, 2)

    def add_round():
        return one.api("POST", f"{quiet}rounds/", ROUND, token=token)

    with writing([*scorers, player]) as progress:
        for mode in stops:
            progress()
            [watcher] = watch(stack, two, token, quiet)
            postgres.stop(mode)
            assert_away(one, token, quiet, page)
            postgres.start()
            written = add_round()
            assert answer(watcher)["version"] == written["version"]
            assert_heard(two, token, quiet, add_round)
            bots.assert_playing_on()
            assert one.request("GET", page).status == 200
        progress()
    refused = outcomes([*scorers, player])["unavailable"]
    assert refused
    rounds, actions = check_match(two, scorers), check_game(one, [player])
    report(f"{len(stops)} restarts, {rounds} rounds, {actions} actions, {bots.check()} bot turns, {refused} 503s")
    for host in hosts:
        assert host.stop() == 0
        assert 'File "' not in host.errors, host.errors


@needs_sqlite
def test_a_full_disk_refuses_writes_until_there_is_room(tmp_path, stack, report):
    server = stack.enter_context(Server(tmp_path, env=ON_SQLITE | UNLIMITED))
    token = server.guest()
    match, quiet = open_match(server, token), open_match(server, token)
    page = shared_page(server, token, quiet)
    scorers = [Scorer(server, token, match, retries=["disk_full"]) for _phone in range(2)]
    player = Player(server, token, open_game(server, token), retries=["disk_full"])
    writers, bots = [*scorers, player], BotGames(server, token)
    room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    fills = size(1, 4)

    def leave(most):
        """No file of the server's may be written past this size."""
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, room[1]))

    with writing(writers) as progress:
        for _fill in range(fills):
            progress()
            before = outcomes(writers)["disk_full"]
            try:
                # Part of the way through the log, and not on a page's edge, so that a write is torn.
                leave((tmp_path / "rami.sqlite3-wal").stat().st_size // 2 + 1001)
                eventually(lambda before=before: outcomes(writers)["disk_full"] > before, "the disk is full")
                leave(0)
                stored = server.api("GET", quiet, token=token)
                assert_refused(server.request("POST", f"{quiet}rounds/", ROUND, token=token), "disk_full")
                assert_refused(server.request("POST", "auth/guest/", {}), "disk_full")
                assert server.api("GET", quiet, token=token) == stored
                for path in (page, player.path, "matches/", "/healthz"):
                    assert server.request("GET", path, token=token).status == 200, path
            finally:
                leave(room[0])
            bots.assert_playing_on()
        progress()
    # From the file, and not from anything that the process remembers.
    server.restart()
    rounds, actions = check_match(server, scorers), check_game(server, [player])
    report(f"{fills} fills, {rounds} rounds, {actions} actions, {bots.check()} bot turns")
    assert server.stop() == 0
    assert damage(server) == []
