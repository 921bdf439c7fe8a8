from tests.client import ok, refused


def test_name_and_default_club_change_separately(owner):
    other = ok(owner.post("clubs/", {"name": "Work"}), 201)["id"]
    ok(owner.patch("me/", {"default_club": other}))
    ok(owner.patch("me/", {"name": "Anne"}))
    me = ok(owner.get("me/"))
    assert (me["name"], me["default_club"]) == ("Anne", other)
    assert ok(owner.post("matches/", {"players": ["A", "B"]}), 201)["club"] == other


def test_someone_elses_club_cannot_be_the_default(owner, outsider):
    before = ok(outsider.get("me/"))
    refused(outsider.patch("me/", {"name": "X", "default_club": owner.user.default_club_id}), 404, "not_found")
    assert ok(outsider.get("me/")) == before
