import re

import pytest

from scoring.models import Player
from tests.client import ok


def player(name):
    return Player.objects.get(name=name)


def page_of(name):
    return f"/players/{player(name).pk}/"


def figures(page):
    return dict(re.findall(r"<dt>(.+?)</dt><dd>(.+?)</dd>", page.text))


def refusal(page):
    assert '<details id="change" class="panel" open>' in page.text
    return re.search(r'role="alert"[^>]*>([^<]+)', page.text)[1]


@pytest.fixture
def namesakes(played):
    played({"Anne": 500, "Bruno": 10})
    played({"Annie": 500, "Bruno": 20})


def test_figures(phone, owner, played, match):
    played({"Anne": 500, "Bruno": 10})
    played({"Anne": 505, "Bruno": 10})
    assert "Count a round card by card" in phone.get(page_of("Anne")).text
    entries = [
        {"player": "Anne", "melded": "", "hand": "K 5"},
        {"player": "Bruno", "melded": "K K K", "hand": "", "went_out": True},
        {"player": "Chloé", "score": 0},
    ]
    ok(owner.post(f"matches/{match['id']}/rounds/", {"entries": entries}), 201)
    page = phone.get(page_of("Anne"))
    assert (
        figures(page).items()
        >= {
            "Matches": "2",
            "Wins": "2",
            "Average round": "330.0",
            "Best round": "505",
            "Matches won": "100%",
            "Longest streak": "2",
            "Goes out": "0%",
            "Caught in hand, in all": "15",
        }.items()
    )
    assert re.search(r'Bruno</a></th>\s+<td class="ahead">2</td>', page.text)
    assert "Rating after each match" in page.text


def test_someone_who_has_not_played(phone, match):
    page = phone.get(page_of("Anne"))
    assert figures(page) == {}
    assert "Figures come with the first round" in page.text


def test_a_member_renames(browser_of, member, match):
    page = browser_of(member).post(page_of("Anne"), {"name": " Anne  Marie "}, follow=True)
    assert "<h1>Anne Marie</h1>" in page.text


@pytest.mark.parametrize("name", ["bruno", "", "x" * 41])
def test_a_refused_name_is_not_shown_as_theirs(phone, match, name):
    page = phone.post(page_of("Anne"), {"name": name})
    assert refusal(page)
    assert "<h1>Anne</h1>" in page.text


def test_a_merge_is_previewed_then_confirmed(phone, namesakes):
    path, into = page_of("Annie"), {"into": player("Anne").pk}
    assert figures(phone.get(path, into)) == {"Matches that move": "1", "Matches afterwards": "2"}
    assert Player.objects.count() == 3
    merged = phone.post(path, into, follow=True)
    assert "<h1>Anne</h1>" in merged.text
    assert figures(merged)["Wins"] == "2"
    assert phone.get(path).status_code == 404


def test_a_post_does_not_confirm_the_merge_in_its_address(phone, namesakes):
    phone.post(f"{page_of('Annie')}?into={player('Anne').pk}")
    assert Player.objects.count() == 3


def test_names_stay_text_in_a_preview(phone, owner):
    first, second = (ok(owner.post("players/", {"name": name}), 201)["id"] for name in ("<i>A", "<i>B"))
    assert "<b>&lt;i&gt;A</b> becomes <b>&lt;i&gt;B</b>" in phone.get(f"/players/{first}/", {"into": second}).text


@pytest.mark.parametrize("method", ["get", "post"])
def test_a_refused_merge_says_why_in_place(phone, outsider, namesakes, method):
    stranger = ok(outsider.post("players/", {"name": "Zoé"}), 201)["id"]
    for into, why in {player("Bruno").pk: "sat in the same match", stranger: "no player", "": "Choose"}.items():
        assert why in refusal(getattr(phone, method)(page_of("Anne"), {"into": into}))
    assert Player.objects.count() == 4


def test_the_owner_links_anyone_once(phone, member, outsider, match):
    assert phone.post(page_of("Anne"), {"user": member.user.pk}).status_code == 302
    assert "Anne" in refusal(phone.post(page_of("Bruno"), {"user": member.user.pk}))
    assert refusal(phone.post(page_of("Bruno"), {"user": outsider.user.pk}))
    assert [player("Anne").user, player("Bruno").user] == [member.user, None]
    phone.post(page_of("Anne"), {"user": ""})
    assert player("Anne").user is None


def test_a_member_speaks_only_for_themselves(browser_of, phone, owner, member, match):
    theirs = browser_of(member)
    assert str(owner.user.pk) not in theirs.get(page_of("Anne")).text
    assert refusal(theirs.post(page_of("Anne"), {"user": owner.user.pk}))
    phone.post(page_of("Anne"), {"user": owner.user.pk})
    assert "Linked to the account of Owner" in theirs.get(page_of("Anne")).text
    assert refusal(theirs.post(page_of("Anne"), {"user": ""}))
    theirs.post(page_of("Bruno"), {"user": member.user.pk})
    assert [player("Anne").user, player("Bruno").user] == [owner.user, member.user]


def test_strangers_change_nothing(browser_of, outsider, anonymous, namesakes):
    before = list(Player.objects.values())
    for change in ({"name": "Zoé"}, {"into": player("Anne").pk}, {"user": outsider.user.pk}):
        assert browser_of(outsider).post(page_of("Annie"), change).status_code == 404
        assert browser_of(anonymous).post(page_of("Annie"), change).url.startswith("/login/")
    assert list(Player.objects.values()) == before
