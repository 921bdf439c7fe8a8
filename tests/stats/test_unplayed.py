"""A round that the clock or a bot played for someone is in their total, and in none of their figures."""

import json
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from scoring.models import Entry, Match, Seat
from scoring.services.recount import settle
from tests.client import ok, refused
from tests.imports.transfer import counts, export, history, upload
from tests.play.helpers import DRAW, act, at, fix_the_deals, guest, let_bots_play, sheet, start, time_out, view
from tests.stats import recount
from tests.stats.reading import of_player

ROUND_FIGURES = ["rounds", "points", "average_round", "best_round", "rounds_with_cards", "went_out", "hand_points"]


def finish_round(game, reader, *, present=()):
    """The `present` draw each turn, and the clock does the rest."""
    number = view(reader, game)["round"]
    while (now := view(reader, game))["round"] == number:
        for client in present:
            if view(client, game)["you"]["seat"] == now["turn"]:
                ok(act(client, game, DRAW))
        time_out(game)


@pytest.fixture
def game(owner, monkeypatch):
    """Three rounds. The owner misses the second. The quitter moves in it, and then resigns."""
    rival, quitter = guest("Rival"), guest("Quitter")
    fix_the_deals(monkeypatch)
    # Big hands leave a short stock.
    game = start(owner, rival, quitter, position=None, turn_seconds=60, rules={"hand_size": 13, "target": 10_000})
    finish_round(game, owner, present=[owner, rival, quitter])
    time_out(game)
    ok(act(quitter, game, DRAW))
    ok(quitter.post(at(game, "resign/")))
    let_bots_play()
    finish_round(game, owner, present=[rival])
    let_bots_play()
    finish_round(game, owner, present=[owner, rival])
    return game


def unplayed(match):
    return [[entry["seat"] for entry in each["entries"] if entry.get("unplayed")] for each in match["rounds"]]


def figures(client):
    found = of_player(client, "Owner")
    return {name: found[name] for name in ROUND_FIGURES}


def test_it_is_left_out_here_after_an_export_and_in_a_database_from_before(owner, outsider, game):
    match = sheet(owner, game)
    assert unplayed(match) == [[], [0, 2], [2]]
    first, missed, last = (each["entries"][0]["score"] for each in match["rounds"])
    assert match["seats"][0]["total"] == first + missed + last
    own = figures(owner)
    assert (own["rounds"], own["points"], own["best_round"]) == (2, first + last, max(first, last))
    assert own.items() <= recount.figures([match], match["seats"][0]["player"], recount.ratings([match])).items()

    assert counts(outsider, export(owner, "json")) == (1, 0)
    assert (unplayed(history(outsider)[0]), figures(outsider)) == (unplayed(match), own)

    seats = Seat.objects.filter(match=game["id"]).values()
    counted = list(seats.all())
    Entry.objects.update(unplayed=False)
    settle(Match.objects.get(pk=game["id"]))
    assert figures(owner)["rounds"] == 3
    migration = import_module("scoring.play.migrations.0003_find_unplayed_rounds")
    migration.find_unplayed_rounds(apps, SimpleNamespace(connection=connection))
    assert (unplayed(sheet(owner, game)), list(seats.all())) == (unplayed(match), counted)


def test_a_match_lost_without_a_move_is_still_lost(owner):
    rival = guest("Rival")
    game = start(owner, rival, position=None, turn_seconds=60, rules={"target": 50})
    finish_round(game, owner, present=[rival])
    Seat.objects.filter(match=game["id"], number=1).update(starting_score=1_000)
    settle(Match.objects.get(pk=game["id"]))
    found = of_player(owner, "Owner")
    assert [found[name] for name in ("matches", "wins", "rounds", "points", "best_round")] == [1, 0, 0, 0, None]


def test_a_table_match_cannot_claim_one(owner, outsider):
    match = ok(owner.post("matches/", {"players": ["Anne", "Bruno"]}), 201)
    entries = [{"player": name, "score": 5} for name in ("Anne", "Bruno")]
    ok(owner.post(f"matches/{match['id']}/rounds/", {"entries": entries}), 201)
    document = json.loads(export(owner, "json"))
    document["matches"][0]["rounds"][0]["entries"][0]["unplayed"] = True
    refused(upload(outsider, json.dumps(document).encode()), 400, "invalid_archive")
