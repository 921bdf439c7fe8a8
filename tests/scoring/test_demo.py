import pytest

from accounts.models import User
from scoring.demo import club
from scoring.models import Entry, Match, Player
from tests.client import Client, ok
from tests.scoring.helpers import at, column
from tests.server import manage


def test_the_demo_is_a_club_of_its_own_with_a_history(owner, match):
    user = club.create()
    history = ok(Client(user).get("matches/"))["results"]
    assert column(history, "ended") == [None] + ["target"] * 12
    assert any(column(history, "note"))
    assert Player.objects.filter(club=user.default_club).count() == 6
    assert Entry.objects.filter(hand=None).exists()
    assert Entry.objects.exclude(hand=None).exists()
    assert not user.has_usable_password()
    assert club.owner() == user
    assert ok(owner.get(at(match))) == match
    assert (User.objects.count(), Match.objects.count(), user.memberships.count()) == (2, 14, 1)


@pytest.mark.slow
def test_the_command_sets_up_a_new_folder_and_adds_nothing_when_run_again(tmp_path):
    count = "from scoring.models import Match; print('matches:', Match.objects.count())"
    for _run in range(2):
        done = manage(tmp_path, "demo")
        assert done.returncode == 0, done.stderr
        assert "http://" in done.stdout
    assert "matches: 13" in manage(tmp_path, "shell", "-c", count).stdout
