import copy
import json

import pytest
from django.apps import apps
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from accounts.models import User
from accounts.services import users
from tests.client import Client, ok, refused, schema
from tests.imports.transfer import SHEET, upload
from tests.rows import rows_of

LOGIN = {"username": "Anne", "password": "seven of hearts"}
RULES = {"preset": "rami500", "target": 300, "decks": 2, "no_throw_back": True}
ENTRIES = [
    {"player": "Anne", "melded": ["7H 8H 9H", ["KS", "KH", "KD"]], "hand": "AS 4", "went_out": False},
    {"player": "Bruno", "score": -30},
    {"player": "Chloé", "sat_out": True},
]
ID = "7b0c1d52-6f0e-4a7c-9d55-0f5d0a1b2c3d"
POSITION = {
    "hands": [["7S", "7H", "5C", "KC"], "4S 9D"],
    "melds": [{"seat": 1, "cards": ["2C", "3C", "4C"]}],
    "discard_pile": ["7D", "QH"],
    "stock": ["2D", "9C"],
}
WRITES = {
    "POST auth/guest/": {"name": "Anne"},
    "POST auth/register/": {**LOGIN, "username": "Bruno"},
    "POST auth/login/": LOGIN,
    "PATCH me/": {"name": "Anne", "default_club": "{club}"},
    "POST me/password/": {"current_password": LOGIN["password"], "password": "nine of clubs"},
    "POST me/bring-along/": {"ticket": "{ticket}"},
    "POST tokens/": {"name": "Kitchen"},
    "POST clubs/": {"name": "Work"},
    "POST clubs/join/": {"secret": "{secret}"},
    "PATCH clubs/{club}/": {"name": "Home"},
    "POST players/": {"name": "David", "club": "{club}"},
    "PATCH players/{player}/": {"name": "Annie", "user": None},
    "POST players/{spare}/merge/": {"into": "{player}", "dry_run": False},
    "POST score/": {"entries": ENTRIES, "rules": RULES, "notation": "en"},
    "POST matches/": {
        "players": ["Anne", "Zoé"],
        "rules": RULES,
        "club": "{club}",
        "dealer": 1,
        "played_at": "2026-11-15",
        "note": "x",
        "id": ID,
        "rematch_of": "{match}",
    },
    "POST matches/{match}/rematch/": {"id": ID},
    "PATCH matches/{match}/": {
        "note": "x",
        "played_at": "2026-11-15T20:30:00Z",
        "club": "{club}",
        "rules": RULES,
        "dealer": 0,
    },
    "POST matches/{match}/rounds/": {"entries": ENTRIES, "id": ID, "number": 2, "notation": "en", "dealer": 1},
    "PUT matches/{match}/rounds/1/": {"entries": ENTRIES, "version": 2},
    "POST matches/{match}/seats/": {"player": "David", "place": 1, "starting_score": 100, "id": ID},
    "PATCH matches/{match}/seats/1/": {"place": 0, "starting_score": 5, "left": True, "player": "David"},
    "POST matches/{match}/links/": {"kind": "watch"},
    "POST games/": {
        "humans": 1,
        "bots": ["easy"],
        "rules": RULES,
        "turn_seconds": 60,
        "position": POSITION,
        "notation": "en",
        "id": ID,
    },
    "POST games/join/": {"code": "{code}"},
    "POST games/{waiting}/start/": {"bot": "easy"},
    "POST games/{game}/plays/": {"cards": ["7S", "7H", "7D"], "count": 2, "notation": "en"},
    "POST games/{game}/actions/": {
        "actions": [
            {"type": "draw_discard", "count": 2, "play": {"type": "meld", "cards": ["7S", "7H", "7D"]}},
            {"type": "lay_off", "meld": 0, "cards": ["5C"]},
            {"type": "discard", "card": "KC"},
        ],
        "version": 1,
        "dry_run": False,
        "notation": "en",
    },
}
BODILESS = [
    "POST auth/logout/",
    "POST clubs/{club}/invitations/",
    "POST matches/{match}/finish/",
    *(f"POST games/{{game}}/{verb}/" for verb in ("resume", "resign", "abandon", "rematch")),
]
JUNK = [
    *[None, True, False, 0, -1, 1.5, 1e308, 2**31, 2**63, -(10**40), 10**1000],
    *["", " ", "a" * 5000, "\x00", "\ud800", "%s %(x)s {0}", "²", "٣", "ß" * 40, "\ufdfa" * 40, "JK=JK", ID],
    *["0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "2026-02-30"],
    *[[], {}, [None], [[]], [[["7H"]]], [{}], {"": {}}, {"preset": []}, ["7H"] * 500],
]


def stored():
    # A failed login is the one refusal that must be remembered.
    return rows_of(model for model in apps.get_models() if model._meta.app_label != "axes")


@pytest.fixture
def send(owner, match):
    """Sends a body, checks that a refusal stored nothing, and undoes whatever else was done."""
    ok(owner.post(f"matches/{match['id']}/rounds/", {"entries": ENTRIES}), 201)
    ids = {"club": match["club"], "match": match["id"], "player": match["seats"][0]["player"]}
    ids["spare"] = ok(owner.post("players/", {"name": "Yann"}), 201)["id"]
    ids["game"] = ok(owner.post("games/", {"bots": ["easy"], "position": POSITION}), 201)["id"]
    waiting = ok(owner.post("games/", {"humans": 2}), 201)
    ids["waiting"], ids["code"] = waiting["id"], waiting["join_code"]
    ids["secret"] = owner.user.default_club.invitations.create().secret
    # The owner is a guest, and so has no password to change and nothing to log in to.
    anne = Client(users.register(**LOGIN))
    ids["ticket"] = users.offer_ticket(owner.user, anne.user)
    callers = {"POST me/password/": anne, "POST me/bring-along/": anne}
    before = stored()

    def send(route, body, content_type="application/json"):
        method, path = route.format(**ids).split()
        raw = body
        if not isinstance(body, bytes):
            raw = json.dumps(body)
            for name, value in ids.items():
                raw = raw.replace(f"{{{name}}}", value)
        with transaction.atomic():
            response = callers.get(route, owner).generic(method, path, raw, content_type)
            if route == "POST me/password/":
                # The right current password counts as a login, even if the new one is refused.
                User.objects.update(last_login=None)
            assert response.status_code < 400 or stored() == before
            transaction.set_rollback(True)
        return response

    return send


BAD_BODIES = {
    "300 KB": (b'{"name": "%s"}' % (b"a" * 300_000), 413, "too_large"),
    "2,000 brackets": (b"[" * 2000 + b"]" * 2000, 400, "parse_error"),
    "100,000 brackets": (b"[" * 100_000 + b"]" * 100_000, 400, "parse_error"),
    "nested objects": (b'{"a":' * 2000 + b"1" + b"}" * 2000, 400, "parse_error"),
    "surrogate": (rb'{"name": "\ud800"}', 400, "parse_error"),
    "surrogate key": (rb'{"\udfff": 1, "\udfff": 1}', 400, "parse_error"),
    "raw surrogate": (b'{"name": "\xed\xa0\x80"}', 400, "parse_error"),
    "NUL": (rb'{"name": "a\u0000"}', 400, "parse_error"),
    "Latin-1": (b'{"name": "Chlo\xe9"}', 400, "parse_error"),
    "cut short": (b'{"name": ', 400, "parse_error"),
    "repeated field": (b'{"name": "a", "name": "b"}', 400, "parse_error"),
    "NaN": (b'{"name": NaN}', 400, "parse_error"),
    "huge number": (b'{"name": %s}' % (b"9" * 5000), 400, "parse_error"),
    "list": (b"[]", 400, "invalid"),
    "string": (b'"Anne"', 400, "invalid"),
    "number": (b"1e999", 400, "invalid"),
    "false": (b"false", 400, "invalid"),
}


@pytest.mark.parametrize("name", BAD_BODIES)
def test_every_write_refuses_a_bad_body(send, name):
    body, status, code = BAD_BODIES[name]
    for route in [*WRITES, *BODILESS]:
        refused(send(route, body), status, code)


@pytest.mark.parametrize(
    "content_type", ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data", "?"]
)
def test_every_write_wants_json(send, content_type):
    for route in [*WRITES, *BODILESS]:
        refused(send(route, WRITES.get(route, {}), content_type), 415, "unsupported_media_type")


@pytest.mark.parametrize("route", [*WRITES, *BODILESS])
def test_an_unknown_field_is_named(send, route):
    assert refused(send(route, {**WRITES.get(route, {}), "hands": 1}), 400, "unknown_field")["attr"] == "hands"


@pytest.mark.parametrize(
    ("body", "attr"),
    [
        ({"entries": [{"score": 1, "hands": ""}]}, "entries.0.hands"),
        ({"entries": ENTRIES, "rules": {"deck": 2}}, "rules.deck"),
    ],
)
def test_a_nested_unknown_field_is_named(send, body, attr):
    assert refused(send("POST score/", body), 400, "unknown_field")["attr"] == attr


def test_the_size_limit_is_exact(send):
    ok(send("POST auth/guest/", b"{}".ljust(256 * 1024)), 201)
    refused(send("POST auth/guest/", b"{}".ljust(256 * 1024 + 1)), 413, "too_large")


def places(node):
    """Every (container, key) in a body."""
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from places(node[key])


@pytest.mark.parametrize("route", WRITES)
def test_junk_in_any_field_is_never_a_server_error(send, route):
    # Otherwise the junk would never get past the first check.
    sound = send(route, WRITES[route])
    assert sound.status_code < 400, sound.content
    count = len(list(places(WRITES[route])))

    @settings(max_examples=min(25 * count, 100), suppress_health_check=[HealthCheck.too_slow])
    @given(st.integers(0, count - 1), st.sampled_from(JUNK) | st.text(max_size=8))
    def swap(place, junk):
        body = copy.deepcopy(WRITES[route])
        container, key = list(places(body))[place]
        container[key] = junk
        assert send(route, body).status_code < 500

    swap()


@pytest.mark.parametrize(
    "option",
    ["dry_run", "club", "date_order", "scores", "last_row", "ignore_totals", "players", "ignore", "encoding", "sheet"],
)
def test_junk_in_an_import_option_is_never_a_server_error(owner, option):
    for junk in ("", "\x00", "%s %(x)s {0}", "²", "a" * 5000, ",,", "hex", "idna", "undefined", f"{ID},A,B"):
        assert upload(owner, SHEET, **{"dry_run": True, option: junk}).status_code in (200, 201, 400)


@pytest.mark.parametrize(
    "raw", [b"", b"\x00" * 9, b"PK\x03\x04", b"{", b"{}", b'{"a":' * 2000, bytes(range(256))], ids=len
)
def test_a_file_of_junk_is_refused(owner, raw):
    assert ok(upload(owner, raw), 400)["errors"][0]["attr"] == "file"


def test_an_import_wants_a_file_in_a_form(owner):
    refused(owner.post("imports/", {"file": SHEET}), 415, "unsupported_media_type")
    refused(owner.post("imports/", {"dry_run": True}, format="multipart"), 400, "required")
    refused(upload(owner, SHEET, hands=1), 400, "unknown_field")
    for content_type in ("multipart/form-data", "multipart/form-data; boundary=x"):
        ok(owner.generic("POST", "imports/", b"--x\r\njunk", content_type), 400)


@pytest.mark.parametrize("token", ["\xff\xfe", "é" * 64, "", "a b", "a" * 10_000], ids=lambda token: ascii(token[:4]))
def test_a_garbled_token_is_refused(db, token):
    refused(Client(HTTP_AUTHORIZATION=f"Bearer {token}").get("me/"), 401, "authentication_failed")
    refused(Client(HTTP_AUTHORIZATION=f"Link {token}").get(f"matches/{ID}/"), 401, "authentication_failed")


@pytest.mark.parametrize(
    "value",
    ["%00", "%ff", "%ed%a0%80", "9" * 5000, "-1", "0001-01-01", "9999-12-31T23:59:59-23:59"],
    ids=lambda value: value[:12],
)
def test_junk_in_a_query_is_never_a_server_error(owner, match, value):
    for path in ("matches/", "players/", "clubs/", "games/"):
        for parameter in schema()["paths"][f"/api/v1/{path}"]["get"]["parameters"]:
            assert owner.get(f"{path}?{parameter['name']}={value}").status_code in (200, 400)
    for query in (f"after={value}&wait=1", f"after=1&wait={value}"):
        ok(owner.get(f"matches/{match['id']}/?{query}"), 400)


@pytest.mark.parametrize(
    "path",
    ["nothing/", "clubs/1/", "clubs/%00/", "clubs", f"matches/{ID}/rounds/{'9' * 5000}/"],
    ids=lambda path: path[:12],
)
def test_a_wrong_address_gets_the_usual_error(owner, path):
    refused(owner.post(path), 404, "not_found")
