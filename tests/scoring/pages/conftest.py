import pytest
from django.test import Client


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
