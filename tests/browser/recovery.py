"""What the host does for someone who lost their way in."""

import re

from tests.server import manage


def _recover(server, *args):
    done = manage(server.data_dir, "recover", *args)
    assert done.returncode == 0, done.stderr
    return done.stdout


def account_of(server, players):
    """The id that the listing shows under a club's players."""
    return re.search(rf"Players: {re.escape(players)}\n +(\w+)", _recover(server))[1]


def recovery_link(server, account):
    return re.search(r"http://\S+/recover/\S+", _recover(server, account, "--url", server.url))[0]
