"""Having sat in a game lets you read it and share it by a link of your own. A link opens what its maker can see."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from accounts.services import users
from scoring.models import Link
from scoring.play.queries import invitations
from tests.client import ok, refused
from tests.play.helpers import at, create, join, start, view
from tests.scoring import helpers as matches
from tests.scoring.helpers import column, holder, share


@pytest.fixture
def over(owner, rival, game):
    ok(rival.post(at(game, "resign/")))
    return game


def links(client, game):
    return column(ok(client.get(matches.at(game, "links/")))["results"], "id")


def rematch_seen_by(client, game):
    in_game, in_match = view(client, game)["rematch"], ok(client.get(matches.at(game)))["rematch"]
    assert in_game == in_match
    return in_game


@pytest.mark.parametrize("made_first", [True, False])
def test_a_removed_members_link_does_not_open_the_clubs_rematches(owner, member, made_first):
    game = start(owner, member)
    ok(member.post(at(game, "resign/")))
    ok(owner.delete(f"clubs/{owner.user.default_club_id}/members/{member.user.pk}/"), 204)
    early = share(member, game)
    second = ok(owner.post(at(game, "rematch/")), 201)
    watcher = holder(early if made_first else share(member, game))
    refused(member.post(at(game, "rematch/")), 403, "permission_denied")
    assert (second["missing"], list(invitations.inviting(member.user))) == ([], [])
    assert rematch_seen_by(watcher, game) is None
    for path in (at(second), matches.at(second)):
        refused(watcher.get(path), 404, "not_found")


def test_a_link_follows_into_a_rivals_rematch_once_its_maker_sits_down(owner, rival, over, client):
    link = share(owner, over)
    second = ok(rival.post(at(over, "rematch/")), 201)
    before = view(holder(link), over)
    assert before["rematch"] is None
    assert client.get(f"/t/{link['secret']}/").context["match"].pk.hex == over["id"].replace("-", "")
    ok(owner.post(at(over, "rematch/")))
    assert view(holder(link), over)["version"] > before["version"]
    assert rematch_seen_by(holder(link), over) == second["id"]
    assert client.get(f"/t/{link['secret']}/").url.endswith(f"/games/{second['id']}/")
    assert view(holder(link), over)["status"] == "finished"


def test_a_link_leads_back_from_a_rematch_that_its_maker_left(owner, over, client):
    secret, second = share(owner, over)["secret"], ok(owner.post(at(over, "rematch/")), 201)
    ok(owner.post(at(second, "resign/")))
    assert str(client.get(f"/t/{secret}/games/{second['id']}/", follow=True).context["match"].pk) == over["id"]


def test_each_side_sees_and_revokes_only_its_own_clubs_links(owner, member, rival, over):
    ours, theirs = share(owner, over)["id"], share(rival, over)["id"]
    assert [links(each, over) for each in (owner, member, rival)] == [[ours], [ours], [theirs]]
    refused(rival.delete(matches.at(over, f"links/{ours}/")), 404, "not_found")
    users.delete_account(rival.user)
    assert [str(link.pk) for link in Link.objects.all()] == [ours]


def test_only_the_games_club_changes_its_note(owner, member, rival, over):
    ok(member.patch(matches.at(over), {"note": "Ours"}))
    refused(rival.patch(matches.at(over), {"note": "Theirs"}), 403, "permission_denied")
    assert ok(rival.get(matches.at(over)))["note"] == "Ours"


def test_a_link_from_before_makers_were_recorded_goes_to_the_club_and_no_further(owner, rival, over):
    link = share(rival, over)
    Link.objects.update(made_by=None, club=None)
    migration = import_module("scoring.migrations.0011_give_links_to_clubs")
    migration.give_links_to_clubs(apps, SimpleNamespace(connection=connection))
    second = ok(owner.post(at(over, "rematch/")), 201)
    assert (links(owner, over), links(rival, over)) == ([link["id"]], [])
    assert [holder(link).get(at(game)).status_code for game in (over, second)] == [200, 404]


def test_an_account_linked_to_a_seated_player_is_told_so(owner, member):
    lobby = create(owner, humans=2)
    player = ok(owner.get(matches.at(lobby)))["seats"][0]["player"]
    ok(owner.patch(f"players/{player}/", {"user": member.user.pk}))
    assert refused(join(member, lobby), 409, "already_seated")["meta"] == {"player": "Owner", "seat": 0}
