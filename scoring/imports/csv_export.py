"""Undoing the conventions of our own CSV export, once it has been read like any other spreadsheet."""

import re

from django.conf import settings
from django.utils import translation

from scoring.exports.csv_conventions import FORMULA_START, STARTING_SCORES
from scoring.imports.parsed import ParsedMatch


def read_back(matches: list[ParsedMatch]) -> None:
    """Restore starting scores and notes in place. Only matches with an id, which only our export has, are changed."""
    labels = set()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            labels.add(str(STARTING_SCORES))
    for match in (each for each in matches if each.source_id):
        label, _newline, rest = match.note.partition("\n")
        if label in labels and len(match.rounds) > 1:
            match.note = rest
            for number, scored in match.rounds.pop(0).entries.items():
                match.seats[number].starting_score = scored.score
        match.note = re.sub(f"^'(?={FORMULA_START})", "", match.note)
