"""From SQLite to PostgreSQL and back, by the documented commands."""

from tests.hosting.live import postgres_only
from tests.releases import stored
from tests.releases.club import next_action, scores
from tests.releases.losses import losses
from tests.releases.make import fetch
from tests.server import ON_SQLITE, Server, manage

KEY = {"RAMI_SECRET_KEY": stored.SECRET_KEY}


def move(file, folder, env):
    done = manage(folder, "restore", file, env=env)
    assert done.returncode == 0, done.stderr
    return Server(folder, env=env)


@postgres_only
def test_everything_moves_and_new_writes_work(tmp_path):
    facts, replies = (stored.read_json("0.1.0", name) for name in ("facts.json", "replies.json.gz"))
    token = facts["callers"]["anne"]["Authorization"].split()[1]
    game = f"games/{facts['playing']}/"

    def read(server):
        callers = facts["callers"]
        return {who: {path: fetch(server, path, callers[who]).json() for path in replies[who]} for who in replies}

    def write(server):
        entries = scores(Anne=1, Bruno=2, Chloé=3, Denis=4)
        return len(server.api("POST", f"matches/{facts['table']}/rounds/", entries, token=token)["rounds"])

    (tmp_path / "there").write_bytes(stored.read("0.1.0", "database.sqlite3.gz"))
    with move(tmp_path / "there", tmp_path / "postgres", KEY) as server:
        assert list(losses(replies, read(server))) == []
        assert write(server) == 3
        left = read(server)
        manage(server.data_dir, "backup", tmp_path / "back", env=KEY).check_returncode()
    with move(tmp_path / "back", tmp_path / "sqlite", KEY | ON_SQLITE) as server:
        assert read(server) == left
        assert write(server) == 4
        view = server.api("GET", game, token=token)
        assert server.api("POST", f"{game}actions/", next_action(view), token=token)["version"] > view["version"]
