"""Every later release must open what an earlier one stored. Mend the code, never the files."""

from pathlib import Path

import pytest
from django.conf import global_settings
from django.db import connection
from rest_framework.test import APIClient

from rami.database import restoring, upgrading
from tests.client import Client, ok
from tests.hosting.live import run, sqlite_only, use_own_database
from tests.imports.transfer import counts, history
from tests.play.helpers import guest, let_bots_play
from tests.releases import stored
from tests.releases.club import MOST_ACTIONS, next_action, scores
from tests.releases.losses import losses

each_release = pytest.mark.parametrize("release", stored.RELEASES)


@pytest.fixture
def facts(release, transactional_db, settings, tmp_path):
    settings.SECRET_KEY = stored.SECRET_KEY
    with use_own_database(settings, tmp_path):
        yield stored.read_json(release, "facts.json")


def restore(release, folder):
    (folder / "stored").write_bytes(stored.read(release, "database.sqlite3.gz"))
    restoring.restore(folder / "stored")


def upgrade_in_place(release, folder):
    connection.close()
    Path(connection.settings_dict["NAME"]).write_bytes(stored.read(release, "database.sqlite3.gz"))
    upgrading.upgrade()


def callers(facts):
    """Without the check of each reply against the schema, which would double the time."""
    return {who: APIClient(headers=headers) for who, headers in facts["callers"].items()}


def play_until(people, path, is_far_enough, actions=MOST_ACTIONS):
    """The stored game has two people, then a bot."""
    view = ok(people[0].get(path))
    for _ in range(actions):
        if is_far_enough(view):
            break
        if view["turn"] == 2:
            let_bots_play()
            view = ok(people[0].get(path))
        else:
            mover = people[view["turn"]]
            seen = view if view["you"]["seat"] == view["turn"] else ok(mover.get(path))
            view = ok(mover.post(f"{path}actions/", next_action(seen)))
    return view


def test_the_first_release_is_stored():
    assert "0.1.0" in stored.RELEASES


@each_release
@pytest.mark.parametrize("open_it", [restore, pytest.param(upgrade_in_place, marks=sqlite_only)])
def test_the_database_gives_the_same_replies(release, facts, open_it, tmp_path):
    open_it(release, tmp_path)
    clients = callers(facts)
    for who, replies in stored.read_json(release, "replies.json.gz").items():
        for path, reply in replies.items():
            assert list(losses(reply, ok(clients[who].get(f"/api/v1/{path}")))) == [], (who, path)


@each_release
def test_life_goes_on(release, facts, tmp_path, settings):
    # The release's own hashers, which the suite swaps for a quick one.
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    restore(release, tmp_path)
    anne, bruno = (callers(facts)[who] for who in ("anne", "bruno"))
    assert ok(Client().post("auth/login/", facts["login"]))["token"]
    assert ok(guest().post("clubs/join/", {"secret": facts["invitation"]}))["id"] == facts["club"]
    match = ok(anne.post(f"/api/v1/matches/{facts['table']}/rounds/", scores(Anne=1, Bruno=2, Chloé=3, Denis=4)), 201)
    assert (len(match["rounds"]), match["seats"][3]["total"]) == (3, 29)

    path = f"/api/v1/games/{facts['playing']}/"
    play_until([anne, bruno], path, lambda view: view["round"] > 2)
    (tmp_path / "record.json").write_bytes(anne.get(f"{path}record/").content)
    assert "2 rounds verified" in run("verify", tmp_path / "record.json")


@pytest.mark.slow
@each_release
def test_a_game_in_progress_plays_to_its_end(release, facts, tmp_path):
    restore(release, tmp_path)
    people, path = [callers(facts)[who] for who in ("anne", "bruno")], f"/api/v1/games/{facts['playing']}/"
    view = play_until(people, path, lambda view: view["status"] == "finished", actions=20 * MOST_ACTIONS)
    assert (view["ended"], view["winner"] is None) == ("target", False)
    (tmp_path / "record.json").write_bytes(people[0].get(f"{path}record/").content)
    assert f"{view['round']} rounds verified" in run("verify", tmp_path / "record.json")


@each_release
def test_the_record_replays(release):
    rounds = stored.read_json(release, "record.json")["rounds"]
    assert run("verify", stored.FOLDER / release / "record.json").count(": commitment") == len(rounds) > 0


@each_release
def test_the_export_imports(release, owner):
    def told(match):
        seats = [(seat["name"], seat["total"]) for seat in match["seats"]]
        rounds = [
            [(entry["score"], entry["melded"], entry["hand"]) for entry in each["entries"]] for each in match["rounds"]
        ]
        return {"seats": seats, "rounds": rounds, **{key: match[key] for key in ("note", "rules", "winner")}}

    replies = stored.read_json(release, "replies.json.gz")["anne"]
    were = [replies[f"matches/{each['id']}/"] for each in reversed(replies["matches/"]["results"])]
    assert counts(owner, stored.read(release, "export.json")) == (len(were), 0)
    for was, now in zip(were, history(owner), strict=True):
        assert list(losses(told(was), told(now))) == []


@each_release
def test_its_migrations_are_unedited(release):
    """A database that has applied one would never get the edit. Add a migration instead."""
    assert list(losses(stored.read_json(release, "migrations.json"), stored.migrations())) == []


@pytest.mark.parametrize("now", [{}, {"a": None}, {"a": []}, {"a": [{"b": 2}]}, {"a": [{"b": True}]}, {"a": [{}]}])
def test_a_loss_is_noticed(now):
    was = {"a": [{"b": 1}]}
    assert list(losses(was, now))
    assert not list(losses(was, {"a": [{"b": 1, "new": 2}], "new": 3}))
