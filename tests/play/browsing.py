from dataclasses import replace

from django.test import Client

from rami.web import rate_limits


def browser(caller=None):
    client = Client()
    if caller:
        client.force_login(caller.user, "django.contrib.auth.backends.ModelBackend")
    return client


def spent(settings, monkeypatch, limit, *, left):
    """Turn the limits on, with only so much of this one left."""
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rate_limits, limit.name.upper(), replace(limit, most=left))
