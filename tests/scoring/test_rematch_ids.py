"""Matches and rematches that a phone started with no server, and sends later under its own ids."""

import pytest

from scoring.models import Match, Mode
from tests.client import ok, refused
from tests.imports.transfer import upload
from tests.scoring.helpers import NAMES, at, holder, listed, new_id, share, start, stored


def test_a_new_match_becomes_the_rematch_and_inherits_the_links(owner, match):
    watcher = holder(share(owner, match))
    body = {"players": NAMES[:2], "id": new_id(), "rematch_of": match["id"]}
    rematch = ok(owner.post("matches/", body), 201)
    seen = ok(watcher.get(at(match)))
    assert (seen["rematch"], seen["version"]) == (rematch["id"], match["version"] + 1)
    ok(watcher.get(at(rematch)))
    before = stored()
    assert ok(owner.post("matches/", body)) == rematch
    assert stored() == before


@pytest.mark.parametrize("why", ["another club", "deleted", "digital", "has a rematch", "unknown", "itself"])
def test_otherwise_it_stands_alone(owner, outsider, match, why):
    watcher, own_id = holder(share(owner, match)), new_id()
    if why == "deleted":
        ok(owner.delete(at(match)), 204)
    elif why == "digital":
        Match.objects.update(mode=Mode.DIGITAL)
    elif why == "has a rematch":
        ok(owner.post(at(match, "rematch/")), 201)
    before = Match.objects.values().get(pk=match["id"])
    previous = {"unknown": new_id(), "itself": own_id}.get(why, match["id"])
    new = start(outsider if why == "another club" else owner, id=own_id, rematch_of=previous)
    assert new["rematch"] is None
    assert Match.objects.values().get(pk=match["id"]) == before
    refused(watcher.get(at(new)), 404, "not_found")


def test_it_takes_the_place_of_a_deleted_rematch(owner, match):
    ok(owner.delete(at(start(owner, rematch_of=match["id"]))), 204)
    assert start(owner, rematch_of=match["id"])["id"] == ok(owner.get(at(match)))["rematch"]


def test_a_rematch_takes_the_clients_id_unless_there_is_one_already(owner, match):
    own_id = new_id()
    assert ok(owner.post(at(match, "rematch/"), {"id": own_id}), 201)["id"] == own_id
    assert ok(owner.post(at(match, "rematch/"), {"id": new_id()}))["id"] == own_id
    ok(owner.delete(f"matches/{own_id}/"), 204)
    assert ok(owner.post(at(match, "rematch/"), {"id": own_id}))["deleted_at"]


def test_a_rematch_cannot_take_another_matchs_id(owner, outsider, match):
    for other in (match, start(outsider)):
        before = stored()
        assert refused(owner.post(at(match, "rematch/"), {"id": other["id"]}), 409, "id_taken")["attr"] == "id"
        assert stored() == before


def test_a_match_that_came_by_file_is_not_started_again(owner, outsider, match):
    own_id = new_id()
    ok(upload(owner, owner.get(at(match, "export.json")).content.replace(match["id"].encode(), own_id.encode())), 201)
    for path, body in (("matches/", {"players": NAMES[:3]}), (at(match, "rematch/"), {})):
        assert "already imported" in refused(owner.post(path, {**body, "id": own_id}), 409, "id_taken")["detail"]
    assert len(listed(owner)) == 2
    start(outsider, id=own_id)
