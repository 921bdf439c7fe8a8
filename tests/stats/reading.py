from tests.client import ok
from tests.imports.transfer import club_path, people


def of_club(client):
    return ok(client.get(club_path(client, "stats/")))


def of_player(client, name):
    return ok(client.get(f"players/{people(client)[name]}/stats/"))


def pick(row, *names):
    return tuple(row[name] for name in names)
