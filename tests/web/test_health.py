from django.db import DatabaseError, connection

from tests.client import ok


def test_healthy_when_the_database_answers(anonymous):
    response = anonymous.get("/healthz")
    assert ok(response) == {"status": "ok"}
    assert "no-store" in response["Cache-Control"]


def test_unavailable_when_it_does_not(anonymous):
    def broken(*args):
        raise DatabaseError

    with connection.execute_wrapper(broken):
        assert ok(anonymous.get("/healthz"), 503) == {"status": "unavailable"}
