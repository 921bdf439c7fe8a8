import pytest
from django.test import Client

from tests.client import ok


@pytest.fixture
def browser_of():
    def signed_in(caller):
        client = Client()
        if caller.user:
            client.force_login(caller.user, "django.contrib.auth.backends.ModelBackend")
        return client

    return signed_in


@pytest.fixture
def phone(browser_of, owner):
    return browser_of(owner)


@pytest.fixture
def played(owner):
    """Makes a match of one round, from each player's score."""

    def make(scores, **fields):
        match = ok(owner.post("matches/", {"players": list(scores), **fields}), 201)
        entries = [{"player": name, "score": score} for name, score in scores.items()]
        return ok(owner.post(f"matches/{match['id']}/rounds/", {"entries": entries}), 201)

    return make
