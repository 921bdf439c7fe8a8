"""How a CSV export writes starting scores, and text that a spreadsheet would take for a formula."""

import re

from django.utils.translation import gettext_lazy as _

# The note of the row that comes before a match's first round.
STARTING_SCORES = _("Starting scores")
FORMULA_START = r"['=+\-@\t\r]"


def as_text(cell: str) -> str:
    """Put an apostrophe before text such as `=1+1`, which a spreadsheet would run as a formula."""
    return f"'{cell}" if re.match(FORMULA_START, cell) else cell
