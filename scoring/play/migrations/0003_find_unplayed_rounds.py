"""Take out of people's statistics the past rounds that the clock or a bot played for them."""

from collections import defaultdict
from itertools import groupby
from typing import Any

from django.db import migrations

IDS_A_QUERY = 500


def find_unplayed_rounds(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    games = apps.get_model("play", "Game").objects.using(alias)
    entries = apps.get_model("scoring", "Entry").objects.using(alias)
    for game in games.filter(match__round_count__gt=0).select_related("match").defer("state").iterator():
        seats = {seat.number: seat for seat in game.match.seats.all()}
        rows = entries.filter(round__match=game.pk).order_by("round__number")
        rows = list(
            rows.values_list("pk", "round__number", "seat__number", "score", "went_out", "hand_points", named=True)
        )
        unplayed = _unplayed(game, seats, rows)
        for start in range(0, len(unplayed), IDS_A_QUERY):
            entries.filter(pk__in=unplayed[start : start + IDS_A_QUERY]).update(unplayed=True)
        if unplayed:
            _recount(seats, rows, set(unplayed))
            for seat in seats.values():
                seat.save(using=alias)
            # A phone that remembers this match would otherwise never ask for its new entries.
            game.match.version += 1
            game.match.save(using=alias, update_fields=["version"])


def _unplayed(game: Any, seats: dict[int, Any], rows: list[Any]) -> list[int]:
    resigned_in = {each.facts["seat"]: each.round_number for each in game.events.filter(facts__type="resign")}
    by_server = defaultdict(list)
    for number, seat, flag in game.moves.order_by("version").values_list("round_number", "seat", "by_server"):
        by_server[number, seat].append(flag)
    found = []
    for row in rows:
        seat, flags = seats[row.seat__number], by_server[row.round__number, row.seat__number]
        has_resigned = seat.number in resigned_in and resigned_in[seat.number] <= row.round__number
        if (seat.resigned or not seat.bot) and (all(flags) or (has_resigned and flags[-1])):
            found.append(row.pk)
    return found


def _recount(seats: dict[int, Any], rows: list[Any], unplayed: set[int]) -> None:
    totals = dict.fromkeys(seats, 0)
    for seat in seats.values():
        seat.rounds = seat.rounds_with_cards = seat.went_out = seat.hand_points = seat.deficit = 0
        seat.best_round, seat.unplayed_rounds, seat.unplayed_points = None, 0, 0
    for _number, group in groupby(rows, key=lambda row: row.round__number):
        round_ = list(group)
        for row in round_:
            totals[row.seat__number] += row.score
        for row in round_:
            seat = seats[row.seat__number]
            if row.pk in unplayed:
                seat.unplayed_rounds += 1
                seat.unplayed_points += row.score
                continue
            seat.rounds = seat.rounds_with_cards = seat.rounds + 1
            seat.best_round = row.score if seat.best_round is None else max(seat.best_round, row.score)
            seat.went_out += row.went_out
            seat.hand_points += row.hand_points
            seat.deficit = max(seat.deficit, max(totals.values()) - totals[seat.number])


class Migration(migrations.Migration):
    dependencies = [("play", "0002_clocks_and_withdrawals"), ("scoring", "0009_unplayed_rounds")]

    operations = [migrations.RunPython(find_unplayed_rounds, migrations.RunPython.noop)]
