"""What a CSV export says by convention, since a sheet has only cells, and how that is read back."""

import re

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from scoring.imports.parsed import PastMatch

# The note of the row that comes before a match's first round.
STARTING_SCORES = _("Starting scores")
_RISKY = r"['=+\-@\t\r]"


def as_text(cell: str) -> str:
    """A spreadsheet would run `=1+1` as a formula."""
    return f"'{cell}" if re.match(_RISKY, cell) else cell


def read_back(matches: list[PastMatch]) -> None:
    """Only an export gives its matches ids, so anyone else's sheet is left as it was read."""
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
        match.note = re.sub(f"^'(?={_RISKY})", "", match.note)
