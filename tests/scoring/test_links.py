import pytest

from accounts.services import users
from scoring import problems
from scoring.models import Link, Match, Mode
from scoring.services import erasing, links
from tests.client import ok, refused
from tests.scoring.helpers import at, backdate_deletion, column, holder, play, share, start


def rematch(client, match):
    return ok(client.post(at(match, "rematch/")), 201)


def test_a_link_is_listed_with_its_page_and_stored_as_a_digest(owner, match):
    link = share(owner, match)
    assert link["url"] == f"http://testserver/t/{link['secret']}/"
    assert ok(owner.get(at(match, "links/")))["results"] == [link]
    assert link["secret"] not in str(Link.objects.values().get())


def test_its_holder_sees_everything_but_the_club(owner, match):
    assert ok(holder(share(owner, match)).get(at(match))) == {**match, "club": None}


def test_it_comes_before_a_session_and_opens_no_account_route(owner, outsider, match):
    client = holder(share(owner, match))
    for path in ("me/", "clubs/", "tokens/"):
        refused(client.get(path), 401, "not_authenticated")
    client.force_login(outsider.user, "django.contrib.auth.backends.ModelBackend")
    assert ok(client.get(at(match)))["id"] == match["id"]


def test_it_covers_rematches_but_not_earlier_matches(owner, match):
    second = rematch(owner, match)
    third = rematch(owner, second)
    link = share(owner, second, "score")
    fourth = rematch(owner, third)
    for later in (third, fourth):
        assert play(holder(link), later, 1, 2, 3)["round_count"] == 1
    refused(holder(link).get(at(match)), 404, "not_found")


def test_its_page_shows_the_newest_match_that_is_there(owner, match):
    link = links.find(share(owner, match)["secret"])
    second = rematch(owner, match)
    assert str(links.latest_match(link).pk) == second["id"]
    ok(owner.delete(at(second)), 204)
    assert str(links.latest_match(link).pk) == match["id"]


def test_revoking_it_on_a_rematch_revokes_it_everywhere(owner, match):
    link = share(owner, match)
    ok(owner.delete(at(rematch(owner, match), f"links/{link['id']}/")), 204)
    refused(holder(link).get(at(match)), 401, "authentication_failed")
    with pytest.raises(problems.UnknownLink):
        links.find(link["secret"])


def test_it_cannot_be_revoked_through_another_match(owner, outsider, match):
    link = share(owner, match)
    refused(outsider.delete(at(start(outsider), f"links/{link['id']}/")), 404, "not_found")


def test_a_digital_match_takes_watch_links_only(owner, match):
    Match.objects.update(mode=Mode.DIGITAL)
    refused(owner.post(at(match, "links/"), {"kind": "score"}), 409, "digital_match")
    assert ok(holder(share(owner, match)).get(at(match)))["mode"] == "digital"


def test_it_goes_with_its_last_match(owner, match):
    link = share(owner, match)
    second = rematch(owner, match)
    for erased, remaining in ((match, 1), (second, 0)):
        ok(owner.delete(at(erased)), 204)
        refused(holder(link).get(at(erased)), 404, "not_found")
        backdate_deletion(erased, days=31)
        erasing.purge()
        assert Link.objects.count() == remaining


def test_it_goes_with_its_club(owner, match):
    share(owner, match)
    ok(owner.delete(f"clubs/{match['club']}/"), 204)
    assert not Link.objects.exists()


@pytest.mark.parametrize("how", ["removed", "leaves", "deletes the account"])
def test_a_member_who_goes_keeps_no_access(owner, member, outsider, match, how):
    link = share(owner, match, "score")
    unrelated = share(outsider, start(outsider))
    if how == "deletes the account":
        users.delete_account(member.user)
    else:
        ok((owner if how == "removed" else member).delete(f"clubs/{match['club']}/members/{member.user.pk}/"), 204)
    refused(holder(link).get(at(match)), 401, "authentication_failed")
    assert [str(each) for each in column(Link.objects.values(), "id")] == [unrelated["id"]]


def test_watchers_stay_when_a_guest_is_brought_along(owner, outsider, match):
    link = share(owner, match)
    users.bring_along(users.offer_ticket(owner.user, outsider.user), outsider.user)
    assert ok(holder(link).get(at(match)))["id"] == match["id"]


def test_a_match_that_changes_club_leaves_its_links_behind(owner, match):
    second = rematch(owner, match)
    before = share(owner, match)
    ok(owner.patch(at(second), {"club": ok(owner.post("clubs/", {"name": "Work"}), 201)["id"]}))
    for link in (before, share(owner, match)):
        refused(holder(link).get(at(second)), 404, "not_found")


def test_without_the_gateway_a_wait_is_answered_at_once(owner, match):
    response = owner.get(at(match, f"?after={match['version']}&wait=30"))
    assert ok(response) == match
    assert "Rami-Hold" not in response
