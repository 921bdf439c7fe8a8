"""None of these asks for the database, so a page that touched it would fail."""

import pytest
from django.test import Client

from rami.web import error_pages
from tests.accounts.pages import text


@pytest.mark.parametrize(("language", "title"), [("en", "Nothing here"), ("fr", "Rien ici")])
def test_a_missing_page_speaks_the_visitors_language(client, language, title):
    assert title in text(client.get("/nowhere/", HTTP_ACCEPT_LANGUAGE=language), 404)


def test_the_api_still_answers_in_json(client):
    assert client.get("/api/nowhere/").json()["errors"][0]["code"] == "not_found"


@pytest.mark.parametrize(("host", "advice"), [("rami.example", "RAMI_ALLOWED_HOSTS"), ("a b", "Check the address")])
def test_a_bad_host_gets_a_page(client, host, advice):
    client.cookies["rami_session"] = "a" * 32
    assert advice in text(client.get("/", HTTP_HOST=host), 400)


def test_a_crash_gets_a_page_without_a_user(rf):
    assert "tell the host" in text(error_pages.server_error(rf.get("/")), 500)


def test_a_stale_form_says_what_to_do():
    assert "reload the page" in text(Client(enforce_csrf_checks=True).post("/login/"), 403)


@pytest.mark.parametrize("path", ["/login/", "/nowhere/"])
def test_pages_allow_nothing_inline_and_keep_their_address_private(client, path):
    response = client.get(path)
    assert response["Content-Security-Policy"].startswith("default-src 'self'; img-src 'self' data:;")
    assert "unsafe" not in response["Content-Security-Policy"]
    assert response["Referrer-Policy"] == "same-origin"


def test_the_api_docs_allow_inline_styles_only(client):
    directives = client.get("/api/docs/")["Content-Security-Policy"].split("; ")
    assert [each for each in directives if "unsafe" in each] == ["style-src 'self' 'unsafe-inline'"]
