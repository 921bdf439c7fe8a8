from copy import deepcopy
from functools import cache

import pytest

from tests.releases import stored
from tests.releases.breaks import breaks

MATCHES = "/api/v1/matches/"
EVENTS = "/api/v1/games/{id}/events/"
ACTIONS = "/api/v1/games/{id}/actions/"
LIST, START = f"paths {MATCHES} get", f"paths {MATCHES} post"
NEW = "components schemas NewMatchRequest"
MATCH = "components schemas Match"
EVENT_FORMS = "components schemas EventList properties results items anyOf"
GONE = object()


@pytest.mark.parametrize("release", stored.RELEASES)
def test_the_served_schema_keeps_what_clients_use(release, client, db):
    served = client.get("/api/schema/", headers={"Accept": "application/json"}).json()
    assert breaks(stored.read_json(release, "openapi.json.gz"), served) == []


@cache
def sample():
    whole = stored.read_json("0.1.0", "openapi.json.gz")
    return {**whole, "paths": {path: whole["paths"][path] for path in (MATCHES, EVENTS, ACTIONS)}}


def after(place, change):
    """The breaks, once the value at this place is replaced or passed through `change`."""
    old, new = sample(), deepcopy(sample())
    *way, last = place.split()
    node = new
    for key in way:
        node = node[key]
    if change is GONE:
        del node[last]
    else:
        node[last] = change(node[last]) if callable(change) else change
    return breaks(old, new)


def parameter(**more):
    return lambda old: [*old, {"in": "query", "name": "extra", "schema": {"type": "string"}, **more}]


@pytest.mark.parametrize(
    ("place", "change", "said"),
    [
        (f"paths {MATCHES}", GONE, f"GET {MATCHES}: is gone"),
        (START, GONE, f"POST {MATCHES}: is gone"),
        (f"{START} operationId", "other", "operationId changed"),
        (f"{START} security", [{"session": []}], "security ['token'] is gone"),
        (f"{LIST} parameters", lambda old: old[1:], "parameters.query.club is gone"),
        (f"{LIST} parameters", parameter(required=True), "query.extra is newly required"),
        (f"{LIST} requestBody", {"required": True}, "body is newly required"),
        (f"{START} requestBody content application/json", GONE, "body as application/json is gone"),
        (f"{START} responses 200", GONE, "200 is gone"),
        (f"{START} responses 409 x-error-codes", ["taken"], "409 lost the code id_taken"),
        (f"{MATCH} properties note", GONE, "201.note is gone"),
        (f"{MATCH} properties version type", "string", "201.version changed type"),
        (f"{MATCH} properties id format", GONE, "201.id changed format"),
        (f"{MATCH} properties version nullable", True, "201.version can now be null"),
        (f"{MATCH} properties version", lambda old: {"oneOf": [old, {"type": "string"}]}, "version changed type"),
        (f"{MATCH} required", [], "201.seats can now be missing"),
        ("components schemas ErrorItem properties attr", GONE, "400.errors[].attr is gone"),
        ("components schemas DiscardEvent properties card", GONE, "200.results[]"),
        (EVENT_FORMS, lambda old: old[1:], "200.results[]"),
        (f"{NEW} properties note", GONE, "body.note is gone"),
        (f"{NEW} properties note type", "integer", "body.note changed type"),
        (f"{NEW} properties note enum", ["a"], "body.note takes fewer values"),
        (f"{NEW} properties note maxLength", 10, "body.note has a tighter maxLength"),
        (f"{NEW} properties note minLength", 1, "body.note has a tighter minLength"),
        (f"{NEW} properties note pattern", "^a", "body.note has a tighter pattern"),
        (f"{NEW} properties dealer maximum", 1, "body.dealer has a tighter maximum"),
        (f"{NEW} properties players items maxLength", 5, "body.players[] has a tighter maxLength"),
        (f"{NEW} properties rules oneOf", lambda old: [{**old[0], "enum": ["fives"]}, old[1]], "takes fewer values"),
        (f"{NEW} required", ["players", "note"], "body.note is newly required"),
        ("components schemas DrawDiscardActionRequest properties play nullable", GONE, "play no longer takes null"),
        ("components schemas DrawDiscardActionRequest properties count default", 2, "count has another default"),
        ("components schemas ActionRequest oneOf", lambda old: old[:-1], "body.actions[]"),
    ],
)
def test_a_break_is_found(place, change, said):
    assert said in "\n".join(after(place, change))


@pytest.mark.parametrize(
    ("place", "change"),
    [
        ("paths /api/v1/new/", {"get": {}}),
        (f"{LIST} parameters", parameter()),
        (f"{START} responses 418", {}),
        (f"{START} responses 409 x-error-codes", lambda old: [*old, "new"]),
        (f"{MATCH} properties extra", {"type": "string"}),
        (f"{MATCH} properties winner nullable", GONE),
        (EVENT_FORMS, lambda old: [*old, {"$ref": "#/components/schemas/OtherEvent"}]),
        (f"{NEW} properties extra", {"type": "string"}),
        (f"{NEW} properties note maxLength", GONE),
        (f"{NEW} properties note", lambda old: {"oneOf": [old, {"type": "integer"}], "nullable": True}),
        (f"{NEW} required", GONE),
    ],
)
def test_growth_is_no_break(place, change):
    assert after(place, change) == []
