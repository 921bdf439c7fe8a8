import os

import pytest
from playwright.sync_api import expect, sync_playwright

pytest.register_assert_rewrite("tests.browser.inspector", "tests.browser.phone")

from tests.browser import chromium  # noqa: E402
from tests.browser.phone import PATIENCE_MS, Phone  # noqa: E402
from tests.server import Server  # noqa: E402

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: Django and asyncio.run refuse to work while Playwright's event loop runs."""
    path = chromium.find()
    if not path:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(chromium.ADVICE)
    # Localhost is a secure context, which a phone on the home network never has. No other name resolves.
    names = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=[names, "--disable-background-networking", "--no-proxy-server"]
        )


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture
def new_phone(browser, server):
    """Makes browsers with no cookies, and fails the test if any of them reports an error."""
    phones = []

    def make(**options):
        phones.append(Phone(browser, server, **options))
        return phones[-1]

    yield make
    errors = [error for phone in phones for error in phone.close()]
    assert errors == []


@pytest.fixture
def phone(new_phone):
    """On the scoreboard of Anne, Bruno and Chloé, before their first round."""
    phone = new_phone()
    phone.start("Anne", "Bruno", "Chloé")
    return phone
