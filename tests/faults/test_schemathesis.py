"""Requests generated from the OpenAPI schema, sound or not, get no 5xx and no reply that departs from it.

RAMI_LONG=1 adds every boundary value, and many more random requests. RAMI_SEED=N gives other ones.
"""

import os
import random
from collections import Counter
from functools import cached_property
from uuid import uuid4

import pytest
import requests
import schemathesis
from drf_spectacular.generators import SchemaGenerator
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.imports.transfer import SHEET
from tests.play.helpers import POSITION, take
from tests.scoring.helpers import NAMES, typed
from tests.server import Server

LONG = os.environ.get("RAMI_LONG") == "1"
SEED = int(os.environ.get("RAMI_SEED", "500"))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
CONFIG = {
    "seed": SEED,
    "suppress-health-check": ["all"],
    "generation": {
        "mode": "all" if LONG else "positive",
        "max-examples": 25 if LONG else 2,
        "with-security-parameters": False,
        "no-shrink": True,
        "database": "none",
    },
    "phases": {"coverage": {"enabled": LONG, "unexpected-methods": []}},
}
schema = schemathesis.openapi.from_dict(
    SchemaGenerator().get_schema(public=True), config=schemathesis.Config.from_dict(CONFIG)
)


class Club:
    """A new account, whose belongings are made when first asked for."""

    def __init__(self, server):
        self.server = server
        self.token = server.guest("Owner")

    def post(self, path, body=None, token=None):
        return self.server.api("POST", path, body or {}, token=token or self.token)

    @cached_property
    def clubs(self):
        return self.server.api("GET", "me/", token=self.token)["default_club"]

    @cached_property
    def tokens(self):
        return self.post("tokens/", {"name": "Spare"})["id"]

    @cached_property
    def match(self):
        match = self.post("matches/", {"players": NAMES[:3]})
        self.post(f"matches/{match['id']}/rounds/", typed(10, 20, -5))
        return self.post(f"matches/{match['id']}/rounds/", typed(35, 0, 40))

    @cached_property
    def games(self):
        game = self.post("games/", {"humans": 2, "position": POSITION})
        self.post("games/join/", {"code": game["join_code"]}, self.server.guest())
        return game["id"]

    @cached_property
    def played_game(self):
        position = {"hands": ["7S 7H", "KC 4D"], "discard_pile": "7D", "stock": "2C"}
        game = self.post("games/", {"bots": ["easy"], "position": position, "rules": {"target": 50}})
        out = {"type": "draw_discard", "play": {"type": "meld", "cards": "7S 7H 7D"}}
        return self.post(f"games/{game['id']}/actions/", {"actions": [out]})["id"]

    @cached_property
    def players(self):
        return self.post("players/", {"name": NAMES[3]})["id"]

    @cached_property
    def link(self):
        return self.post(f"matches/{self.matches}/links/", {"kind": "watch"})["id"]

    @cached_property
    def standings_link(self):
        return self.post(f"clubs/{self.clubs}/links/")["id"]

    @cached_property
    def imports(self):
        body = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\nIvy,Jude\n15,40\r\n--x--'
        headers = {"Content-Type": "multipart/form-data; boundary=x"}
        return self.server.request("POST", "imports/", body, token=self.token, headers=headers).json()["id"]

    @cached_property
    def invited(self):
        return self.post(f"clubs/{self.clubs}/invitations/")

    @cached_property
    def member(self):
        token = self.server.guest("Member")
        self.post("clubs/join/", {"secret": self.secret}, token)
        return self.server.api("GET", "me/", token=token)["id"]

    @cached_property
    def into(self):
        return self.post("players/", {"name": NAMES[4]})["id"]

    @cached_property
    def code(self):
        return self.post("games/", {"humans": 2}, self.server.guest())["join_code"]

    matches = property(lambda self: self.match["id"])
    version = property(lambda self: self.match["version"])
    invitation = property(lambda self: self.invited["id"])
    secret = property(lambda self: self.invited["secret"])
    club = default_club = property(lambda self: self.clubs)
    user = property(lambda self: self.member)
    player = property(lambda self: self.players)


class Visit:
    """One operation's requests. Each operation has its own account, so none can spoil another's."""

    def __init__(self, server, session):
        self.server = server
        self.session = session
        self.club = Club(server)
        self.chance = random.Random(SEED)
        self.statuses = Counter()

    def send(self, case):
        # The first request always names real things; later ones sometimes keep what was generated.
        if not self.statuses or self.chance.random() < 0.85:
            self._make_real(case)
            if isinstance(case.body, dict) and self.chance.random() < 0.8:
                self._make_plausible(case.body)
        if case.query and "wait" in case.query and "after" in case.query:
            # News that is already there, or the reply would take half a minute.
            case.query["after"] = 0
        headers = {"Authorization": f"Bearer {self.club.token}"}
        reply = case.call(base_url=self.server.url, session=self.session, headers=headers, timeout=60)
        self.statuses[reply.status_code] += 1
        case.validate_response(reply, checks=CHECKS)
        spent = reply.status_code < 300 and (case.method == "DELETE" or case.path.endswith(("/logout/", "/merge/")))
        # A match that has ended, or is full, would give every later request the same conflict.
        if spent or (reply.status_code == 409 and case.body and self.chance.random() < 0.3):
            self.club = Club(self.server)

    def _make_real(self, case):
        for name in case.path_parameters or ():
            if name in ("id", "link", "member", "invitation"):
                case.path_parameters[name] = getattr(self.club, case.path.split("/")[3] if name == "id" else name)
            elif not self.statuses or self.chance.random() < 0.7:
                case.path_parameters[name] = self.chance.choice(["csv", "json"] if name == "kind" else [1, 2])
        if case.path == "/api/v1/clubs/{id}/links/{link}/":
            case.path_parameters["link"] = self.club.standings_link
        if case.path.startswith("/api/v1/games/{id}/rounds/{number}/"):
            number = case.path_parameters["number"] if self.statuses else 1
            case.path_parameters = {"id": self.club.played_game, "number": number}
        for fields in (case.query, case.body):
            for name in ("club", "default_club", "user", "player", "into", "code", "secret"):
                if isinstance(fields, dict) and name in fields and self.chance.random() < 0.7:
                    fields[name] = getattr(self.club, name)
        if case.method == "DELETE" and "version" in (case.query or ()) and self.chance.random() < 0.5:
            case.query["version"] = self.club.version

    def _make_plausible(self, body):
        """Past the checks that chance would never meet, so that the other values reach the database."""
        if "id" in body:
            body["id"] = str(uuid4())
        for name in ("version", "number"):
            body.pop(name, None)
        if "file" in body:
            body["file"] = SHEET.encode()
        if isinstance(body.get("actions"), list) and self.chance.random() < 0.5:
            body["actions"] = [take(), *body["actions"]]
        if isinstance(entries := body.get("entries"), list) and all(isinstance(each, dict) for each in entries):
            sound = typed(5, 10, 15)["entries"]
            named = [{**entry, "player": name} for entry, name in zip(entries, NAMES[:3], strict=False)]
            body["entries"] = named + sound[len(named) :]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), env={"RAMI_RATE_LIMITS": "off"}) as server:
        yield server


@pytest.fixture
def visit(server, request):
    with requests.Session() as session:
        session.trust_env = False  # no proxy
        visit = Visit(server, session)
        yield visit
    print(f"{request.node.name}: {visit.statuses.total()} requests: {dict(visit.statuses)}")
    assert visit.statuses.keys() - {401, 404}, "No request got as far as the operation."


@schema.parametrize()
def test_replies_keep_to_the_schema(case, visit):
    visit.send(case)
