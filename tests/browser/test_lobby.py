"""The way to a table, with the usual checks on each page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.inspector import MARKUP, Inspector

TABLE = re.compile(r"/games/[0-9a-f-]{36}/$")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_table_is_opened_and_joined_by_its_code(new_phone, language):
    host, friend, inspector = new_phone(language=language), new_phone(language=language), Inspector(language)

    host.open("/games/new/")
    host.find("[name=name]").fill(MARKUP)
    inspector.look(host, "new table")
    host.submit("#new-table > .primary")
    code = host.find(".join-code b").inner_text()

    friend.open("/")
    friend.submit("#to-games")
    friend.submit("[name=level][value=easy]")
    expect(friend.page).to_have_url(TABLE)

    friend.open("/games/")
    inspector.look(friend, "my games")
    friend.find("[name=code]").fill(code)
    friend.submit("#code button")
    inspector.look(friend, "invitation")
    friend.find("[name=name]").fill("W" * 40)
    friend.submit("#take-seat button")
    expect(friend.page).to_have_url(host.page.url)

    host.open("/")
    expect(host.find(".games .your-turn")).to_have_count(1)
    inspector.look(host, "home")
    assert not inspector.faults, inspector.report()
