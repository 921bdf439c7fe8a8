import gzip
import re

import pytest
from django.urls import get_resolver

from scoring.models import Link, Match
from tests.client import ok

PAGES = ["", "rules/", "share/", "options/", "seats/0/edit/", "export.csv"]
ACTIONS = ["rematch/", "seats/0/", "finish/", "reopen/", "delete/", "restore/"]


def at(match, page=""):
    return f"/matches/{match['id']}/{page}"


def state(owner, match):
    return ok(owner.get(f"matches/{match['id']}/"))


def link_path(phone, match, kind):
    page = phone.post(at(match, "share/"), {"kind": kind}, follow=True).text
    return re.search(r'value="http://[^/]+(/(?:t|join)/\w+/)"', page[page.index(f'id="{kind}"') :])[1]


def test_the_scoreboard_is_sent_compressed(phone, match):
    for path in (at(match), link_path(phone, match, "watch")):
        reply = phone.get(path, headers={"Accept-Encoding": "gzip"})
        assert match["id"] in gzip.decompress(reply.content).decode()


def test_every_match_page_is_listed_here():
    get_resolver().check()
    routes = {str(route.pattern) for route in get_resolver("scoring.pages.urls").url_patterns}
    under_a_match = {route.removeprefix("matches/<id:id>/") for route in routes if route.startswith("matches/<")}
    assert {route.replace("<int:seat>", "0").replace("<slug:kind>", "csv") for route in under_a_match} == {
        *PAGES,
        *ACTIONS,
        "share/<id:link>/revoke/",
    }


@pytest.mark.parametrize("page", PAGES + ACTIONS)
def test_a_match_is_for_its_club_alone(browser_of, member, outsider, anonymous, match, page):
    def visit(caller):
        client = browser_of(caller)
        return (client.get if page in PAGES else client.post)(at(match, page))

    assert visit(outsider).status_code == 404
    assert visit(anonymous).url.startswith("/login/")
    assert Match.objects.get().version == match["version"]
    assert visit(member).status_code == (200 if page in PAGES else 302)


@pytest.mark.parametrize("page", ["", "options/", "seats/0/edit/", "/"])
def test_a_name_stays_text(phone, owner, page):
    match = ok(owner.post("matches/", {"players": ["</script><b>x", "Bruno"]}), 201)
    text = phone.get(page if page == "/" else at(match, page)).text
    # The board gets its names as JSON, which has its own escapes.
    assert ("&lt;b&gt;x" if page else r"\u003Cb\u003Ex") in text
    assert "<b>x" not in text


def test_someone_joins_between_two_players_then_leaves(phone, owner, match):
    phone.post(at(match, "options/"), {"player": "David", "place": 1, "starting_score": -20})
    phone.post(at(match, "seats/3/"), {"leave": ""})
    david = state(owner, match)["seats"][3]
    assert (david["name"], david["place"], david["total"], david["left"]) == ("David", 1, -20, True)


def test_the_last_two_players_cannot_leave(phone, match):
    phone.post(at(match, "seats/0/"), {"leave": ""})
    assert "at least 2 players" in phone.post(at(match, "seats/1/"), {"leave": ""}, follow=True).text


def test_a_deleted_match_is_restored_from_the_home_page(phone, owner, match):
    assert at(match, "restore/") in phone.post(at(match, "delete/"), follow=True).text
    phone.post(at(match, "restore/"))
    assert state(owner, match)["deleted_at"] is None


def test_the_rules_page_follows_the_match(phone, owner, match):
    assert "must be a discard" not in phone.get(at(match, "rules/")).text
    ok(owner.patch(f"matches/{match['id']}/", {"rules": {"preset": "strict", "target": 1000}}))
    page = phone.get(at(match, "rules/")).text
    assert "must be a discard" in page
    assert "First to 1000" in page


@pytest.mark.parametrize(("kind", "may_score"), [("watch", False), ("score", True)])
def test_a_link_opens_the_board_until_it_is_revoked(phone, client, match, kind, may_score):
    path = link_path(phone, match, kind)
    assert link_path(phone, match, kind) == path
    page = client.get(path).context["page"]
    assert (page["mayScore"], page["mayManage"], page["match"]["club"]) == (may_score, False, None)
    rules = phone.get(at(match, "rules/")), client.get(page["boardUrl"] + "rules/")
    assert [(each.status_code, "Save the rules" in each.text) for each in rules] == [(200, True), (200, False)]
    phone.post(at(match, f"share/{Link.objects.get().pk}/revoke/"))
    assert client.get(path).status_code == 404


def test_a_link_leads_to_the_rematch_and_no_other_match(phone, owner, client, match):
    path = link_path(phone, match, "watch")
    other = ok(owner.post("matches/", {"players": ["Anne", "Bruno"]}), 201)
    rematch = phone.post(at(match, "rematch/")).url
    assert str(client.get(path).context["page"]["match"]["id"]) in rematch
    assert client.get(f"{path}{other['id']}/").status_code == 404


def test_sharing_adds_a_phone_to_the_club(phone, browser_of, member, client, match):
    path = link_path(phone, match, "club")
    assert path not in browser_of(member).get(at(match, "share/")).text
    assert browser_of(member).post(at(match, "share/"), {"kind": "club"}).status_code == 403
    client.post(path)
    assert client.get(at(match)).status_code == 200
