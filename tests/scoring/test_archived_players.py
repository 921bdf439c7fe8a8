"""When two players become one, that one is archived only if both were."""

from itertools import product

import pytest

from accounts.services import clubs
from scoring.services import club_merge
from tests.client import ok
from tests.scoring.helpers import start


def add(client, name, archived, **club):
    player = ok(client.post("players/", {"name": name, **club}), 201)["id"]
    return ok(client.patch(f"players/{player}/", {"archived": archived}))["id"]


def archived(client):
    return {each["name"] for each in ok(client.get("players/?archived=true"))["results"]}


@pytest.mark.parametrize(("one", "other"), list(product([True, False], repeat=2)))
def test_merging_players(owner, one, other):
    ok(owner.post(f"players/{add(owner, 'Ann', one)}/merge/", {"into": add(owner, "Anne", other)}))
    assert bool(archived(owner)) == (one and other)


def test_merging_clubs(owner):
    source = clubs.create_club(owner.user).club_id
    for name, is_archived in (("Anne", False), ("Bruno", True), ("Chloé", True), ("David", True), ("Élise", True)):
        add(owner, name, is_archived, club=source)
    start(owner, 2, club=source)
    for name, is_archived in (("Anne", True), ("Chloé", False), ("David", True)):
        add(owner, name, is_archived)
    club_merge.merge(owner.user, source, owner.user.default_club_id)
    assert archived(owner) == {"Bruno", "David", "Élise"}
