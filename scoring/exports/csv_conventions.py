"""How a CSV export marks starting scores, results, unfinished matches, and text that looks like a formula."""

import re
from functools import cache

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

# The note of the row that comes before a match's first round.
STARTING_SCORES = _("Starting scores")
# The note of a result's only row. The match's own note follows on the next line of that cell.
FINAL_TOTALS = _("Final totals")
# The note of the totals row of a match that is not over, followed by its target.
UNFINISHED = _("Unfinished, playing to")
FORMULA_START = r"['=+\-@\t\r]"


def as_text(cell: str) -> str:
    """Put an apostrophe before text such as `=1+1`, which a spreadsheet would run as a formula."""
    return f"'{cell}" if re.match(FORMULA_START, cell) else cell


@cache
def in_every_language(label: StrOrPromise) -> set[str]:
    """A file may have been exported in another language than the one in which it is imported."""
    found = set()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            found.add(str(label))
    return found


def is_result(note: str) -> bool:
    return note.partition("\n")[0] in in_every_language(FINAL_TOTALS)


def unfinished_target(note: str) -> int | None:
    label, _space, target = note.rpartition(" ")
    return int(target) if label in in_every_language(UNFINISHED) and re.fullmatch("[0-9]{1,6}", target) else None
