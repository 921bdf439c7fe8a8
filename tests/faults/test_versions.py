"""Whatever changes in a match's or a game's reply raises its version."""

import pytest

from scoring.models import Match
from tests.client import ok
from tests.faults.writes import WRITES, Scene
from tests.play import helpers as games
from tests.scoring.helpers import at

OTHERS = {
    "rename a player in games": lambda s: s.owner.patch(f"players/{s.anne}/", {"name": "Annie"}),
    "merge a player in games": lambda s: s.owner.post(f"players/{s.anne}/merge/", {"into": s.spare}),
    "delete a rematch": lambda s: s.owner.delete(at(s.again)),
    "leave a game's rematch": lambda s: s.stranger.post(games.at(s.waiting, "resign/")),
}


def replies(client):
    paths = [f"{kind}/{pk}/" for pk in Match.objects.values_list("pk", flat=True) for kind in ("matches", "games")]
    return {path: reply.json() for path in paths if (reply := client.get(path)).status_code == 200}


@pytest.mark.parametrize("name", [*WRITES, *OTHERS])
def test_a_reply_that_differs_has_a_greater_version(db, name):
    scene = Scene()
    scene.again = ok(scene.owner.post(at(scene.over, "rematch/")), 201)
    scene.waiting = ok(scene.stranger.post(games.at(scene.finished, "rematch/")), 201)
    readers = [scene.owner, scene.stranger]
    before = [replies(each) for each in readers]
    assert (WRITES[name](scene) if name in WRITES else OTHERS[name](scene).status_code) < 300
    for old, new in zip(before, map(replies, readers), strict=True):
        changed = [path for path in old.keys() & new.keys() if old[path] != new[path]]
        assert [path for path in changed if new[path]["version"] <= old[path]["version"]] == []
