import logging
from io import StringIO

import pytest

from accounts.services import users
from rami.server.logs import RedactingFormatter
from tests.client import ok


@pytest.fixture
def log(monkeypatch):
    (handler,) = [each for each in logging.root.handlers if isinstance(each.formatter, RedactingFormatter)]
    monkeypatch.setattr(handler, "stream", StringIO())
    return handler.stream


@pytest.mark.parametrize("path", ["/t/{secret}/", "/api/v1/matches/{match}/?secret={secret}"])
@pytest.mark.parametrize("kind", [RuntimeError, OSError])
def test_a_crash_is_logged_without_its_secrets(client, owner, match, log, monkeypatch, path, kind):
    secret = ok(owner.post(f"matches/{match['id']}/links/", {"kind": "watch"}), 201)["secret"]
    token = users.issue_token(owner.user)[1]
    hand = "QH 10S"

    def crash(*args):
        # The system's errors are quoted, and can hold a path but no card.
        raise kind(f"{token} /t/{secret}/ {hand if kind is RuntimeError else ''}") from KeyError(hand)

    monkeypatch.setattr("django.db.models.QuerySet._fetch_all", crash)
    client.raise_request_exception = False
    reply = client.get(path.format(secret=secret, match=match["id"]), headers={"Authorization": f"Bearer {token}"})
    monkeypatch.undo()
    assert reply.status_code == 500
    assert kind.__name__ in log.getvalue()
    assert "in crash" in log.getvalue()
    assert [each for each in (secret, token, hand) if each in log.getvalue() + reply.content.decode()] == []
