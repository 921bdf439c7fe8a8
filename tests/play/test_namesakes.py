from django.test import Client as Browser

from accounts.services import clubs, users
from scoring.models import Link
from tests.client import Client, ok


def test_folding_clubs_keeps_two_accounts_of_one_name_apart(db):
    first, second = Client(users.create_guest("Anne")), Client(users.create_guest("Anne"))
    waiting = ok(first.post("games/", {"humans": 2}), 201)
    ok(second.post("games/", {"bots": ["easy"]}), 201)
    source, destination = second.user.default_club, first.user.default_club
    clubs.add_member(destination, second.user)
    browser = Browser()
    browser.force_login(second.user, "django.contrib.auth.backends.ModelBackend")
    assert browser.post(f"/clubs/{source.pk}/fold/", {"into": destination.pk}).status_code == 302
    assert dict(destination.players.values_list("name", "user")) == {"Anne": first.user.pk, "Anne (2)": second.user.pk}
    joined = ok(second.post("games/join/", {"code": waiting["join_code"]}))
    assert [seat["name"] for seat in joined["seats"]] == ["Anne", "Anne (2)"]


def test_someone_removed_from_a_joiners_club_loses_its_watch_links(owner, member, outsider):
    game = ok(outsider.post("games/", {"humans": 2}), 201)
    ok(owner.post("games/join/", {"code": game["join_code"]}))
    ok(member.post(f"matches/{game['id']}/links/", {"kind": "watch"}), 201)
    ok(owner.delete(f"clubs/{owner.user.default_club_id}/members/{member.user.pk}/"), 204)
    assert not Link.objects.exists()
