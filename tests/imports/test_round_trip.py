"""Random matches, written in every layout and kind of file, read back as they were."""

import csv
import io
import random
from datetime import date, timedelta
from itertools import accumulate

import pytest

from tests.imports.reader import Sheet
from tests.imports.workbooks import saved, workbook

NAMES = ["Anne", "Bruno", "Chloé", "Max", "Min", "N", "A", "Jean-Luc", "Zoé", "小明", "May", "Tom"]
SEEDS = range(25)


def random_matches(chance):
    """Each is its date, and each player's scores."""
    day, matches = date(2024, 1, 13), []
    for _match in range(chance.randint(1, 5)):
        day += timedelta(chance.choice([0, 1, 7, 30]))
        rounds, step = chance.randint(2, 9), chance.choice([1, 5])
        players = chance.sample(NAMES, chance.randint(2, 5))
        matches.append((day, {name: [chance.randrange(-60, 190, step) for _ in range(rounds)] for name in players}))
    return matches


def everyone(matches):
    return list({name: None for _day, scores in matches for name in scores})


def one_table(matches):
    yield ["Game", "Date", *everyone(matches)]
    for number, (day, scores) in enumerate(matches, 1):
        for row in zip(*scores.values(), strict=True):
            yield [number, day, *map(dict(zip(scores, row, strict=True)).get, everyone(matches))]


def stacked(matches):
    for day, scores in matches:
        yield from ([day], list(scores), *map(list, zip(*scores.values(), strict=True)), [])


def running(matches):
    yield from stacked([(day, {name: [*accumulate(own)] for name, own in scores.items()}) for day, scores in matches])


def long(matches):
    yield ["Date", "Round", "Player", "Points", "Total"]
    for day, scores in matches:
        for number, row in enumerate(zip(*scores.values(), strict=True), 1):
            for name, score in zip(scores, row, strict=True):
                yield [day, number, name, score, sum(scores[name][:number])]


def rounds_across(matches):
    for number, (day, scores) in enumerate(matches, 1):
        yield [f"Game {number} - {day:%d/%m/%Y}"]
        yield ["Player", *(f"R{n}" for n, _row in enumerate(zip(*scores.values(), strict=True), 1)), "Total"]
        yield from ([name, *own, sum(own)] for name, own in scores.items())


def row_per_game(matches):
    yield ["Date", *everyone(matches)]
    for day, scores in matches:
        yield [day, *(sum(scores[name]) if name in scores else None for name in everyone(matches))]


def name_and_score(matches):
    for day, scores in matches:
        yield from ([f"{day:%Y%m%d}"], *([name, sum(own)] for name, own in scores.items()), [])


def as_file(rows, chance):
    kind = chance.choice([",", ";", "\t", " ", "xlsx"])
    if kind == "xlsx":
        return saved(workbook(rows))
    if kind == " ":
        return "\n".join("".join(f"{'-' if cell is None else cell!s:12}" for cell in row) for row in rows)
    output = io.StringIO()
    csv.writer(output, delimiter=kind).writerows(rows)
    return output.getvalue().encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))


@pytest.mark.parametrize(
    ("write", "scores"),
    [
        *((write, "rounds") for write in (one_table, stacked, long, rounds_across)),
        (running, "running"),
        (row_per_game, "final"),
        (name_and_score, "final"),
    ],
)
def test_matches_come_back(write, scores):
    """Nothing is given but what the figures are, which random ones do not always tell."""
    for seed in SEEDS:
        chance = random.Random(seed)
        matches = random_matches(chance)
        sheet = Sheet(as_file(list(write(matches)), chance), scores=scores, date_order="day_first")
        assert sheet.days == [day.isoformat() for day, _scores in matches], seed
        assert sheet.totals == [{name: sum(own) for name, own in each.items()} for _day, each in matches], seed
        if scores == "final":
            assert not any(sheet.lengths), seed
        else:
            assert sheet.scores == [each for _day, each in matches], seed
