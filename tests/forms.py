"""Filling in a page's form as a browser would, with its hidden fields and the CSRF check."""

import re
from copy import deepcopy
from html import unescape

from django.test import Client

from rami.rules import Rules

RULES = {option: value for option, value in Rules().options().items() if value is not None and value is not False}


def browser(caller=None):
    client = Client(enforce_csrf_checks=True)
    if caller:
        client.force_login(caller.user, "django.contrib.auth.backends.ModelBackend")
    return client


def twin(client):
    """The same browser as it is now, for a second tap that leaves before the first one's cookies arrive."""
    other = browser()
    other.cookies = deepcopy(client.cookies)
    return other


def filled(client, page, action=None, **typed):
    """The address and data of the first form on `page` that posts to `action`, which by default is the page itself."""
    for attributes, content in re.findall(r'<form([^>]*method="post"[^>]*)>(.*?)</form>', client.get(page).text, re.S):
        target = re.search(r'action="([^"]*)"', attributes)
        if (target[1] if target else page) == (action or page):
            hidden = re.findall(r'<input type="hidden" name="([^"]*)" value="([^"]*)"', content)
            return action or page, {name: unescape(value) for name, value in hidden} | typed
    raise AssertionError(f"{page} has no such form")


def double_tap(client, form):
    """Send it twice. The browser never sees the first reply, so `client` gets only the second."""
    first = twin(client).post(*form)
    second = client.post(*form)
    assert (first.status_code, second.status_code, second.url) == (302, 302, first.url)
    return second
