"""Damaged files to import: text in several encodings, workbooks and JSON exports."""

import io
import json
import zipfile
from datetime import date
from functools import cache

from scoring.exports import exporter
from scoring.imports import file_types
from scoring.imports.options import Options
from scoring.imports.reading import Kind, Layout, Role, Scores
from tests.fuzzing.mutation import mutated
from tests.imports.reader import sample
from tests.imports.workbooks import saved, workbook

TEXTS = [
    *map(sample, ("excel-francais.csv", "family-to-500.csv", "notes-app.txt", "unnamed-index.csv")),
    *(sample(f"shapes/{name}") for name in json.loads(sample("shapes/expected.json")) if not name.endswith("ods")),
    b"Date,Game,Dealer,Anne,Noe,Notes\n3/4/26,1,Anne,5,10,hi\n,,Noe,15,,\nTotal,,,20,10\n5/4/26,2,,0,5\n",
    b"Game 1\n   Anne  Noe\n1  5     10\n2  15\nTotal 20 10\n15/11/2026\n1  5     -5\n",
    b"Match,Date,Round,Dealer,Note,Anne,Noe\n1,2026-04-03,0,Anne,Starting scores,5,\n1,2026-04-03,1,Noe,'=a,5,10\n",
    b"| Anne | Noe |\n|---|---|\n| 25 | (75) |\n| 20 | 25 |\n| 125 | 55 |\n",
]
SCRAPS = [
    *(bytes([byte]) for byte in b",;\t\n\r\"'|-+.:/(0 9=\xe9\x00"),
    *(b"Total", b"\n---\n", b"  ", b"sep=;\n", b"Game 2", b"Anne", b"Date", b"1e999", b"nan", b"\xff\xfe"),
    *(b"1/2/26", b"31/02/2026", b"0001-01-01", b"9999-12-31", b"3 avril 2026", b"46000", b"\xef\xbb\xbf"),
    *(letter.encode() for letter in "²٣½−İß\u200b\u2028"),
]
CELLS = [b"<f>1</f>", b"<v>1e999</v>", b"<row/>", b"<c/>", b' t="b"', b' s="1"', b"&#10;", b"_xD800_", b"_x0000_"]
OPTIONS = [
    *[Options()] * 6,
    Options(scores="running", last_row="totals"),
    Options(scores="rounds", date_order="day_first", encoding="cp1252"),
    Options(players=("Anne", "Noe"), last_row="round"),
    Options(ignore=("A",), date_order="month_first", ignore_totals=True, sheet="Sheet"),
]
ROWS = [["Date", "Anne", "Noe", "Note"], [date(2026, 4, 3), 25, -75, "hi"], [None, -5.0, "100"], ["Total", "=B2+B3"]]
MATCH = {
    "id": "5b0c1f0e-3c55-4f0a-9d57-0d6a4c1f7e21",
    "mode": "table",
    "played_at": "2026-04-03T12:00:00+00:00",
    "note": "",
    "rules": {"target": 500, "decks": None, "low_ace": 1},
    "stopped": "",
    "first_dealer": 0,
    "seats": [
        {"name": name, "place": place, "starting_score": 0, "left": False, "is_player": True, "bot": ""}
        for place, name in enumerate(["Anne", "Noé", "Chloé"])
    ],
    "rounds": [
        {
            "dealer": 0,
            "entries": [
                {"seat": 0, "score": 21, "melded": [["7S", "7H", "7D"]], "hand": [], "went_out": True},
                {"seat": 1, "score": -5},
                {"seat": 2, "score": 0, "sat_out": True},
            ],
        }
    ],
}
EXPORT = {"kind": exporter.KIND, "format": exporter.FORMAT, "matches": [MATCH]}
VALUES = [
    *(None, True, False, 0, 1, 2, -1, 600, 2**63, 1.5, 1e308, [], {}, [[]], [None], {"preset": []}),
    *("", " ", "\0", "\ud800", "Anne", "JK", "digital", "resigned", "easy", "0001-01-01T00:00:00+23:00", "9999-12-31"),
]


def _text(chance):
    raw = mutated(chance, chance.choice(TEXTS), SCRAPS)
    return raw.decode(errors="replace").encode("utf-16") if chance.random() < 0.05 else raw


@cache
def _parts():
    with zipfile.ZipFile(io.BytesIO(saved(workbook(ROWS)))) as book:
        # Without the part that holds the time of writing, a seed gives the same bytes on any day.
        return {name: book.read(name) for name in book.namelist() if name != "docProps/core.xml"}


def _workbook(chance):
    """Damage to the zip rarely gets past its checksums, so most goes to a part, or to a cell's value."""
    parts, output = dict(_parts()), io.BytesIO()
    name = chance.choice([*parts, *["xl/worksheets/sheet1.xml"] * 20])
    old = chance.choice([b">25<", b">-75<", b">Anne<", b">hi<", b">46115<", b">100<"])
    if old in parts[name] and chance.random() < 0.7:
        parts[name] = parts[name].replace(old, b">%s<" % mutated(chance, old[1:-1], SCRAPS + CELLS, 2))
    else:
        parts[name] = mutated(chance, parts[name], SCRAPS + CELLS, 2)
    with zipfile.ZipFile(output, "w") as book:
        for name, content in parts.items():
            book.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    return mutated(chance, output.getvalue(), SCRAPS, 2) if chance.random() < 0.1 else output.getvalue()


def _other_workbook(chance):
    return mutated(chance, sample(chance.choice(["dated.xls", "dated.ods"])), SCRAPS, 2)


def _places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from _places(node[key])


def _export(chance):
    """Likewise, most damage leaves it valid JSON."""
    document = json.loads(json.dumps(EXPORT))
    places = list(_places(document))
    for node, key in chance.sample(places, chance.randint(1, 2)):
        if isinstance(node, dict) and chance.random() < 0.2:
            del node[key]
        else:
            node[key] = chance.choice(VALUES)
    raw = json.dumps(document).encode(chance.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"]))
    return mutated(chance, raw, SCRAPS, 2) if chance.random() < 0.2 else raw


def make(chance):
    (kind,) = chance.choices([_text, _export, _workbook, _other_workbook], [14, 4, 2, 1])
    return kind(chance), chance.choice(OPTIONS) if chance.random() < 0.8 else _corrections(chance)


def _corrections(chance):
    return Options(
        layout=chance.choice(["", "", *Layout.values]),
        scores=chance.choice(["", *Scores.values]),
        columns={letter: chance.choice(Role.values) for letter in chance.sample("ABC", chance.randint(0, 2))},
        rows={row: chance.choice(Kind.values) for row in chance.sample(range(1, 9), chance.randint(0, 4))},
        titles={"A": "Anne", "B": "Noe"},
    )


def read(raw, options):
    file = file_types.read(raw, options)
    if file.report.refusal:
        raise file.report.refusal
    # What is read goes to a database, and PostgreSQL takes neither NUL nor a lone surrogate.
    for match in file.matches:
        for text in (match.note, *(seat.name for seat in match.seats)):
            assert b"\0" not in text.encode()
