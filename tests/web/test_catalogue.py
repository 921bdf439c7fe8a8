"""The scripts' translations can be cached for good, so they must never depend on who asks."""

import gzip
import re

import pytest


def address(client, language):
    page = client.get("/rules/", HTTP_ACCEPT_LANGUAGE=language).content.decode()
    return re.search(r'src="(/catalogue/[^"]+)"', page)[1]


@pytest.mark.parametrize(("language", "other", "is_french"), [("fr-CA", "en", True), ("en-GB", "fr", False)])
def test_the_address_alone_decides_the_language(client, language, other, is_french):
    reply = client.get(address(client, language), HTTP_ACCEPT_LANGUAGE=other, HTTP_ACCEPT_ENCODING="gzip")
    assert ("Fermer" in gzip.decompress(reply.content).decode()) is is_french
    assert reply["Cache-Control"] == "public, max-age=31536000, immutable"
    assert "Cookie" not in reply["Vary"]
    assert not reply.cookies


def test_another_versions_address_is_not_answered_with_this_one(client):
    current = address(client, "fr")
    for wrong in (re.sub(r"\.\w+\.js", ".0123456789ab.js", current), current.replace("/fr.", "/de.")):
        reply = client.get(wrong)
        assert reply.status_code == 404
        assert "max-age" not in reply.get("Cache-Control", "")
