"""Sending files to the API, and reading back what a club holds."""

import json

from django.core.files.uploadedfile import SimpleUploadedFile

from scoring.imports import service
from scoring.imports.options import Options
from tests.client import ok

SHEET = "Date,Anne,Bruno,Chloé\n2024-03-01,40,-30,0\n2024-03-01,-15,60,\n2024-03-08,-5,25,\n2024-03-08,70,-10,\n"


def upload(client, *contents, **fields):
    files = [SimpleUploadedFile("scores", each.encode() if isinstance(each, str) else each) for each in contents]
    fields = {name: json.dumps(value) if isinstance(value, dict) else value for name, value in fields.items()}
    return client.post("imports/", {"file": files, **fields}, format="multipart")


def counts(client, content, **fields):
    reply = ok(upload(client, content, **fields), 201)
    return reply["created"], reply["skipped"]


def past_import(club):
    """The id of one that can be undone."""
    return service.import_files(club, [("old.csv", b"Ivy,Jude\n15,40")], Options(), dry_run=False).id


def club_path(client, tail):
    return f"clubs/{client.user.default_club_id}/{tail}"


def export(client, kind, **headers):
    response = client.get(club_path(client, f"export.{kind}"), **headers)
    assert response.status_code == 200, response.content
    return response.content


def history(client):
    """Every match in full, oldest first."""
    page = ok(client.get("matches/"))
    assert not page["next"]
    return [ok(client.get(f"matches/{each['id']}/")) for each in reversed(page["results"])]


def people(client):
    return {player["name"]: player["id"] for player in ok(client.get("players/"))["results"]}
