"""An import's preview: each sheet with its reading marked on it, who is who, and what is new."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from django.utils.translation import gettext as _

from rami.text import names
from scoring.imports.duplicates import Verdict
from scoring.imports.parsed import ParsedFile
from scoring.imports.people import People
from scoring.imports.reading import Kind, Layout, Reading, Role, Scores
from scoring.imports.service import Outcome
from scoring.imports.table import Block
from scoring.pages import import_controls
from scoring.pages.import_controls import Control

MOST_SHOWN = 20
MOST_NAMES = 200


class CellBudget:
    """Bounds the page, whatever the number and width of the sheets. A menu costs as much as several cells."""

    left = 12_000

    def take(self, blocks: list[Block]) -> list[Block]:
        taken = []
        for block in blocks:
            cost = len(block.all_rows) * (len(block.columns) + 6) + 10 * len(block.columns)
            if cost > self.left:
                break
            self.left -= cost
            taken.append(block)
        return taken


def context(outcome: Outcome) -> dict[str, Any]:
    assert outcome.people
    budget = CellBudget()
    changed = [each for each in outcome.verdicts if each.status == "changed"]
    choices = [
        ("keep", _("Leave them as they are")),
        ("update", _("Update them")),
        ("add", _("Add them as other matches")),
    ]
    known = sorted(outcome.people.club.players.all(), key=names.alphabetical)
    new = dict.fromkeys(each["player"] for each in outcome.people.listed()[:MOST_NAMES] if each["new"])
    return {
        "outcome": outcome,
        "counts": dict(Counter(each.status for each in outcome.verdicts)),
        "overall": list(outcome.totals().items())[:MOST_NAMES],
        "files": [_file(number, file, outcome, budget) for number, file in enumerate(outcome.files, 1)],
        "changed": [_match(each) | {"copies": each.copies[:3]} for each in changed[:MOST_SHOWN]],
        "changed_not_shown": max(0, len(changed) - MOST_SHOWN),
        "what_of_changed": Control(_("Matches that have changed"), "changed", outcome.options.changed, choices),
        "people": list(_people(outcome.people)),
        "players": [*(player.name for player in known), *new],
    }


def _people(people: People) -> Iterator[dict[str, Any]]:
    for each in people.listed()[:MOST_NAMES]:
        # The script adds the other players. A name that is the player's own needs no choice to go back to.
        choices = [(name, name) for name in dict.fromkeys([each["player"], each["name"]])]
        yield each | {"control": Control(each["name"], "names", each["player"], choices, each["name"])}


def _file(number: int, file: ParsedFile, outcome: Outcome, budget: CellBudget) -> dict[str, Any]:
    options, report = outcome.options.of_file(number), file.report
    verdicts = [each for each in outcome.verdicts if each.file == number]
    doubts = [(str(report.refusal.detail), report.refusal.facts, True)] if report.refusal else []
    doubts += [(each["cause"], each["meta"], False) for each in report.warnings if each["code"] != "changed"]
    # Of many files, each gets its refusal or its first few warnings.
    doubts = doubts[: max(2, 40 // len(outcome.files))]
    notices = [
        {"text": text, "refused": refused, "controls": import_controls.for_doubt(facts, file, options, refused=refused)}
        for text, facts, refused in doubts
    ]
    shown: dict[str, Any] = {"number": number, "name": file.name, "notices": notices, "refused": bool(report.refusal)}
    table, reading = file.table, file.reading
    blocks = budget.take(table.blocks) if table and reading and reading.columns else []
    if not (table and reading and blocks):
        return shown | {"listed": list(map(_match, verdicts[:MOST_SHOWN])), "not_shown": len(verdicts[MOST_SHOWN:])}
    starting = defaultdict(list)
    for each in verdicts:
        starting[each.match.row].append(each)
    players = (each for each in table.columns if reading.columns[each.key] == Role.PLAYER)
    unnamed = [each for each in players if not each.title or each.letter in options.titles]
    controls = import_controls.for_sheet(file, options)
    return shown | {
        "table": table,
        "signature": sha256(table.opening.encode()).hexdigest()[:16],
        "blocks": [_block(block, reading, starting) for block in blocks],
        "unnamed": [import_controls.for_name(each, options) for each in unnamed],
        "controls": list(controls.values()),
        "layout": Layout(reading.layout).label,
        "scores": Scores(reading.scores).label,
    }


def _block(block: Block, reading: Reading, starting: dict[Any, list[Verdict]]) -> dict[str, Any]:
    roles = [reading.columns[column.key] for column in block.columns]
    rows = []
    for row in block.all_rows:
        kind = Kind.SCORES if reading.holds_scores(row.number) else Kind(reading.rows[row.number])
        cells = [column.title for column in block.columns] if kind == Kind.TITLES else row.cells
        # Such as a title, which would stretch one column.
        is_text = kind == Kind.HEADING or not roles or (kind == Kind.SKIP and len(row.filled()) == 1)
        first_row = reading.starts.get(row.number, row.number)
        rows.append(
            {
                "number": row.number,
                "kind": kind,
                "tag": "" if kind == Kind.SCORES else kind.label,
                "control": import_controls.for_row(row.number, reading),
                "cells": [(cells[n] if n < len(cells) else "", role) for n, role in enumerate(roles)],
                "text": " ".join(row.filled()) if is_text else "",
                "matches": list(map(_match, starting.get(row.number, [])[:MOST_SHOWN])),
                "resumes": first_row if first_row != row.number else None,
                "can_join": import_controls.can_move_start(row.number, reading),
            }
        )
    columns = [import_controls.for_column(column, reading) for column in block.columns]
    return {"columns": columns, "rows": rows, "width": len(roles) or 1}


def _match(verdict: Verdict) -> dict[str, Any]:
    match = verdict.match
    label = _("Date of the match on row %(row)s") % {"row": match.row}
    return {
        "match": match,
        "status": verdict.status,
        "totals": match.totals_by_side(),
        "date": Control(label, "dates", match.when, key=match.row or "", type="date"),
    }
