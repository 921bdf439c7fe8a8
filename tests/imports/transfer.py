"""Sending files to the API, and reading back what a club holds."""

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.client import ok

SHEET = "Date,Anne,Bruno,Chloé\n2024-03-01,40,-30,0\n2024-03-01,-15,60,\n2024-03-08,-5,25,\n2024-03-08,70,-10,\n"


def upload(client, content, **fields):
    raw = content.encode() if isinstance(content, str) else content
    return client.post("imports/", {"file": SimpleUploadedFile("scores", raw), **fields}, format="multipart")


def counts(client, content, **fields):
    reply = ok(upload(client, content, **fields), 201)
    return reply["created"], reply["skipped"]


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
