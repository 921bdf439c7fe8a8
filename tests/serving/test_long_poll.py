"""Orders of events that a real server cannot be made to show."""

import asyncio
from uuid import uuid4

from rami.live import notifications
from rami.live.long_poll import LongPolls
from tests.server import PATIENCE

TOPIC = uuid4()


def reply(*, held):
    return [{"headers": [(b"rami-hold", b"9999")] if held else [], "held": held}]


def hold(ask, receive, topic=TOPIC):
    return asyncio.run(asyncio.wait_for(LongPolls().reply(topic, ask, receive), PATIENCE))


def test_a_write_during_the_read_is_not_missed():
    replies = [reply(held=False), reply(held=True)]

    async def ask():
        notifications.wake(TOPIC)
        await asyncio.sleep(0)
        return replies.pop()

    assert hold(ask, asyncio.Event().wait) == reply(held=False)


def test_a_topic_that_the_view_names_is_subscribed_to_before_it_is_read_again():
    named = {"headers": [(b"rami-hold", b"9999"), (b"rami-topic", str(TOPIC).encode())]}
    replies, subscribed = [reply(held=False), [dict(named)], [dict(named)]], []

    async def ask():
        subscribed.append(TOPIC in notifications.topics())
        notifications.wake(TOPIC)
        return replies.pop()

    assert hold(ask, asyncio.Event().wait, topic=None) == reply(held=False)
    assert subscribed == [False, True, True]


def test_a_client_that_hangs_up_is_dropped():
    async def ask():
        return reply(held=True)

    async def hang_up():
        return {"type": "http.disconnect"}

    assert hold(ask, hang_up) == []
    assert notifications.topics() == []


def test_news_is_announced_only_on_commit(db, monkeypatch, django_capture_on_commit_callbacks):
    woken = []
    monkeypatch.setattr(notifications, "wake", woken.append)
    with django_capture_on_commit_callbacks(execute=True):
        notifications.announce(TOPIC)
        assert woken == []
    assert woken == [TOPIC]
