from datetime import timedelta
from uuid import uuid4

from django.apps import apps
from django.utils import timezone

from scoring.models import Entry, Match, Round
from scoring.services.recount import settle
from tests.client import Client, ok
from tests.rows import rows_of

NAMES = ["Anne", "Bruno", "Chloé", "David", "Élise", "Farid", "Gaëlle", "Hugo", "Inès"]


def new_id():
    return str(uuid4())


def at(match, tail=""):
    return f"matches/{match['id']}/{tail}"


def start(client, players=3, **fields):
    return ok(client.post("matches/", {"players": NAMES[:players], **fields}), 201)


def typed(*scores, **fields):
    """A round's body, with a score for each of NAMES in turn. None leaves that player out."""
    entries = [{"player": name, "score": score} for name, score in zip(NAMES, scores, strict=False)]
    return {"entries": [entry for entry in entries if entry["score"] is not None], **fields}


def play(client, match, *scores, **fields):
    return ok(client.post(at(match, "rounds/"), typed(*scores, **fields)), 201)


def share(client, match, kind="watch"):
    return ok(client.post(at(match, "links/"), {"kind": kind}), 201)


def holder(link):
    return Client(HTTP_AUTHORIZATION=f"Link {link['secret']}")


def column(rows, name):
    return [row[name] for row in rows]


def totals(match):
    return column(match["seats"], "total")


def result(match):
    return match["status"], match["ended"], match["winner"]


def listed(client, query=""):
    return column(ok(client.get(f"matches/?{query}"))["results"], "id")


def stored():
    """Every row of the app, to show that a request changed none."""
    return rows_of(apps.get_app_config("scoring").get_models())


def fill(match, count):
    """Rounds of zeros, written in bulk because a thousand requests would be slow."""
    row = Match.objects.get(pk=match["id"])
    numbers = range(row.round_count + 1, row.round_count + count + 1)
    rounds = Round.objects.bulk_create(Round(match=row, number=number, dealer=0) for number in numbers)
    seats = list(row.seats.all())
    Entry.objects.bulk_create(Entry(round=each, seat=seat, score=0) for each in rounds for seat in seats)
    settle(row)


def backdate_deletion(match, **age):
    Match.objects.filter(pk=match["id"]).update(deleted_at=timezone.now() - timedelta(**age))
