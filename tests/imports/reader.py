"""Reading a sheet in a test."""

from pathlib import Path

import pytest

from scoring.imports import file_types
from scoring.imports.options import Options

CASES = Path(__file__).parent.parent / "cases"
GAME = {"Anne": [25, -5, 105], "Noé": [-75, 100, 30]}
CSV = "Anne,Noé\n25,-75\n-5,100\n105,30\n"


class Sheet:
    def __init__(self, written, **options):
        file = file_types.read(written.encode() if isinstance(written, str) else written, Options(**options))
        if file.report.refusal:
            raise file.report.refusal
        self.matches, self.report, self.reading, self.ignored = (
            file.matches,
            file.report,
            file.reading,
            file.ignored_columns,
        )
        self.totals = [match.totals_by_name() for match in self.matches]
        self.scores = [_scores(match) for match in self.matches]
        self.days = [match.played_at and match.played_at.isoformat() for match in self.matches]
        self.lengths = [len(match.rounds) for match in self.matches]
        self.warnings = [warning["code"] for warning in self.report.warnings]


def _scores(match):
    return {
        seat.name: [None if each.entries[n].entry.sat_out else each.entries[n].score for each in match.rounds]
        for n, seat in enumerate(match.seats)
    }


def refusal(kind, written, **options):
    """The facts of a refusal of exactly this kind."""
    with pytest.raises(kind) as caught:
        Sheet(written, **options)
    assert type(caught.value) is kind
    return caught.value.facts


def sample(name):
    return (CASES / name if name == "family-to-500.csv" else CASES / "sheets" / name).read_bytes()
