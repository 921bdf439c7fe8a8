import pytest

from accounts.models import Club, User
from accounts.services import clubs, sign_in_links, users
from scoring.models import Player
from tests.accounts.helpers import listed
from tests.accounts.pages import SCRIPT, text, visitor, who
from tests.client import ok


@pytest.fixture
def page(club):
    return f"/{club}"


@pytest.fixture
def invitation(owner, club):
    return ok(owner.post(f"{club}invitations/"), 201)


def test_only_the_owner_sees_invitations(owner, member, outsider, page, invitation):
    assert invitation["url"] in text(visitor(owner).get(page))
    assert invitation["secret"] not in text(visitor(member).get(page))
    text(visitor(outsider).get(page), 404)


@pytest.mark.parametrize(
    "path", ["", "invitations/", "invitations/{invitation}/revoke/", "members/{other}/remove/", "fold/"]
)
def test_only_the_owner_manages_the_club(owner, member, outsider, page, invitation, path):
    other = users.create_invited_guest(invitation["secret"])
    path = page + path.format(invitation=invitation["id"], other=other.pk)
    data = {"name": "Sundays", "into": clubs.create_club(owner.user).club_id}
    text(visitor(outsider).post(path, data), 404)
    assert "owner can do that" in text(visitor(member).post(path, data), 403)
    assert visitor(owner).post(path, data).status_code == 302


def test_renaming_and_leaving(owner, member, page, club):
    visitor(owner).post(page, {"name": "Sundays"})
    assert ok(member.get(club))["name"] == "Sundays"
    assert visitor(member).post(f"{page}members/{member.user.pk}/remove/").url == "/account/"
    assert listed(owner, f"{club}members/", "name") == ["Owner"]


def test_an_invitation_makes_a_guest_on_post_only(owner, invitation):
    browser = visitor()
    text(browser.get(invitation["url"]))
    assert User.objects.count() == 1
    browser.post(invitation["url"], {"name": "Papi"})
    guest = User.objects.get(pk=who(browser))
    assert (guest.name, list(clubs.clubs_of(guest))) == ("Papi", [owner.user.default_club])


def test_an_account_joins_until_the_invitation_is_revoked(owner, outsider, page, invitation, match):
    visitor(outsider).post(invitation["url"])
    assert listed(outsider, "matches/") == [match["id"]]
    visitor(owner).post(f"{page}invitations/{invitation['id']}/revoke/")
    assert "was revoked" in text(visitor().post(invitation["url"]), 404)


def test_merging_moves_matches_players_and_members(owner, member, page, match):
    other = clubs.create_club(owner.user).club
    anne = Player.objects.create(club=other, name="anne")
    binned = ok(owner.post("matches/", {"players": ["Anne", "Denis"]}), 201)
    ok(owner.delete(f"matches/{binned['id']}/"), 204)
    assert "Merge" in text(visitor(owner).get(page))
    visitor(owner).post(f"{page}fold/", {"into": other.pk})
    moved = ok(member.get(f"matches/{match['id']}/"))
    assert (moved["club"], moved["seats"][0]["player"]) == (str(other.pk), str(anne.pk))
    assert moved["version"] > match["version"]
    assert ok(member.get("me/"))["default_club"] == str(other.pk)
    assert other.matches.count() == 2
    assert not Club.objects.filter(pk=match["club"]).exists()


def test_merging_never_cuts_a_member_off(owner, member, outsider, page, match):
    browser, theirs = visitor(owner), outsider.user.default_club
    text(browser.post(f"{page}fold/", {"into": theirs.pk}), 404)
    text(browser.post(f"{page}fold/", {"into": match["club"]}), 400)
    text(browser.post(f"{page}fold/", {"into": "nonsense"}), 400)
    clubs.add_member(theirs, owner.user)
    assert "would lose" in text(browser.post(f"{page}fold/", {"into": theirs.pk}), 403)
    assert ok(member.get(f"matches/{match['id']}/")) == match


def test_names_stay_text(owner, member, page, invitation):
    users.issue_token(owner.user, SCRIPT)
    clubs.create_club(owner.user)
    User.objects.update(name=SCRIPT)
    Club.objects.update(name=SCRIPT)
    Player.objects.create(club=owner.user.default_club, name=SCRIPT)
    link = f"/recover/{sign_in_links.issue(member.user)}/"
    for path in (page, invitation["url"], link, "/account/", "/account/tokens/"):
        html = text(visitor(owner).get(path))
        assert "&lt;script&gt;" in html
        assert "<script>" not in html
