"""A view's side of long polling: it answers at once, with a header that lets the gateway hold the reply back."""

from typing import TypeVar
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request

from rami.api.serializers import Query
from rami.web.rate_limits import RateLimited

LONGEST_WAIT = 30  # seconds
# The gateway sets this ASGI scope key when it will read and remove the header. False: no room for another long poll.
CAN_HOLD = "rami.can_hold"
HOLD_HEADER = "Rami-Hold"
TOPIC_HEADER = "Rami-Topic"

R = TypeVar("R", bound=HttpResponse)


class Waiting(Query):
    after = serializers.IntegerField(min_value=0, required=False, help_text="The `version` that you have.")
    wait = serializers.FloatField(
        min_value=0, default=0, help_text=f"Seconds to wait for a greater one. More counts as {LONGEST_WAIT}."
    )


def held_unless_new(request: Request, response: R, version: int, topic: UUID | None = None) -> R:
    """A route with no id in its path names the `topic` that is announced when its reply may have changed."""
    query = Waiting.read(request.query_params)
    nothing_new = "after" in query and version <= query["after"]
    scope = request.META.get("asgi.scope", {})
    if nothing_new and query["wait"] > 0 and CAN_HOLD in scope:
        if not scope[CAN_HOLD]:
            raise RateLimited(LONGEST_WAIT, "waiting", _("Too many screens are waiting for news at once."))
        response[HOLD_HEADER] = str(min(query["wait"], LONGEST_WAIT))
        if topic:
            response[TOPIC_HEADER] = str(topic)
    response["Cache-Control"] = "no-store"
    return response
