"""How a CSV export marks starting scores, results, unfinished matches, sides and text that looks like a formula."""

import re
from collections.abc import Iterable
from functools import cache

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rami.rules.rulesets import ALLOWED, Rules
from scoring.queries.sides import PARTNERS_JOINED_BY

# The note of the row that comes before a match's first round.
STARTING_SCORES = _("Starting scores")
# The note of a result's only row. The match's own note follows on the next line of that cell.
FINAL_TOTALS = _("Final totals")
# The note of the totals row of a match that is not over, by the option that will end it. Its value follows.
UNFINISHED = {"target": _("Unfinished, playing to"), "rounds": _("Unfinished, number of rounds:")}
# Starts a line for each side, in the note of a match's last round.
PARTNERS = _("Partners:")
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


def write_unfinished(rules: Rules) -> str:
    option = "rounds" if rules.rounds else "target"
    return f"{UNFINISHED[option]} {getattr(rules, option)}"


def read_unfinished(note: str) -> Rules | None:
    label, _space, value = note.partition("\n")[0].rpartition(" ")
    for option, known in UNFINISHED.items():
        if label in in_every_language(known) and re.fullmatch("[0-9]{1,6}", value) and int(value) in ALLOWED[option]:
            return Rules().changed({option: int(value)})
    return None


def write_side(names: Iterable[str], total: int) -> str:
    return f"{PARTNERS} {PARTNERS_JOINED_BY.join(names)} = {total}"


def read_side(line: str) -> str | None:
    """The joined names, if this line is a side's."""
    labels = "|".join(re.escape(_spaced(label)) for label in in_every_language(PARTNERS))
    found = re.fullmatch(rf"(?:{labels}) (.+) = -?[0-9]+", _spaced(line))
    return found[1] if found else None


def _spaced(text: str) -> str:
    """With plain single spaces: an editor may have changed them, and French has one that does not break."""
    return " ".join(text.split())
