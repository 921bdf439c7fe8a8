"""/table/ is cached by browsers, so it must hold nothing of anyone's; what is personal comes apart."""

import re
from pathlib import Path
from urllib.parse import urljoin

from django.contrib.staticfiles import finders
from django.test import Client

from accounts.models import User
from tests.client import ok


def test_the_page_is_the_same_for_everyone(phone, match):
    mine, strangers = phone.get("/table/"), Client().get("/table/")
    assert mine.content == strangers.content
    assert "max-age=31536000" in mine["Cache-Control"]
    assert "Cookie" not in mine["Vary"]
    assert not strangers.cookies


def test_its_files_are_all_listed_with_the_version_that_it_holds(phone):
    page, data = phone.get("/table/").text, phone.get("/api/table/").json()
    assert f'"version": "{data["version"]}"' in page
    assert data["version"] != phone.get("/api/table/", HTTP_ACCEPT_LANGUAGE="fr").json()["version"]
    needed = set(re.findall(r'"(/(?:static|catalogue)/[^"]+\.(?:js|css|svg))"', page))
    for script in (file for file in data["files"] if file.startswith("/static/") and file.endswith(".js")):
        source = Path(finders.find(script.removeprefix("/static/"))).read_text("utf-8")
        needed |= {urljoin(script, name) for name in re.findall(r'from "(\.[^"]+)"', source)}
    assert "/static/rami/js/match/draft.js" in needed
    # Photos need the server anyway.
    assert needed - set(data["files"]) == {"/static/rami/js/match/photo/main.js", "/static/rami/css/photo.css"}


def test_a_phone_takes_along_its_own_clubs_data_only(phone, owner, outsider, match):
    ok(outsider.post("matches/", {"players": ["Yann", "Zoé"]}), 201)
    ok(owner.patch(f"matches/{match['id']}/", {"rules": {"target": 300}}))
    data = phone.get("/api/table/").json()
    assert [player["name"] for player in data["account"]["regulars"]] == ["Anne", "Bruno", "Chloé"]
    assert (data["account"]["rules"]["target"], data["playing"]) == (300, [{"id": match["id"], "version": 2}])
    strangers = Client().get("/api/table/").json()
    assert (strangers["account"], strangers["playing"]) == (None, [])


def test_a_guest_is_made_once_and_only_where_guests_are_welcome(db, settings):
    browser = Client()
    settings.GUESTS = False
    assert browser.post("/api/table/guest/").status_code == 403
    settings.GUESTS = True
    assert Client(enforce_csrf_checks=True).post("/api/table/guest/").status_code == 403
    assert [browser.post("/api/table/guest/").status_code for _twice in range(2)] == [200, 200]
    assert User.objects.count() == 1
