"""One reading of a long match's rounds, shared by everyone who asks for that version of it.

Each save wakes all of a match's watchers, and reading a thousand rounds for each would keep the others waiting.
"""

from typing import Any

from django.core.cache import cache
from django.http import HttpResponse
from rest_framework.renderers import JSONRenderer

from scoring.api import replies
from scoring.models import Match
from scoring.queries import scoresheet

FEWEST_ROUNDS = 50


def reply(match: Match, context: dict[str, Any]) -> tuple[HttpResponse, int]:
    """The same reply as `replies.Match` gives, and its version. Only the rounds, which all callers see, are shared."""
    render = JSONRenderer().render
    seats = scoresheet.seats_of(match)
    # With `created_at`, since a client may give a new match the id of one that was erased.
    key = f"rounds:{match.pk}:{match.created_at.timestamp()}"
    version, rounds = cache.get(key, (None, b""))
    if version != match.version or not Match.objects.filter(pk=match.pk, version=version).exists():
        sheet = scoresheet.read(match)
        match, seats, rounds = sheet.match, sheet.seats, render(replies.rounds_of(sheet))
        cache.set(key, (match.version, rounds))
    summary = render(replies.summary_of(match, seats, context))
    body = b'%s,"rounds":%s}' % (summary.removesuffix(b"}"), rounds)
    return HttpResponse(body, content_type=JSONRenderer.media_type), match.version
