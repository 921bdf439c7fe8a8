"""Names as people type them."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

LONGEST_NAME = 40
# Normalising can stretch one character to eighteen.
LONGEST_KEY = 18 * LONGEST_NAME
_DIRECTION_OVERRIDES = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def key(name: str) -> str:
    """A key for comparing names, which ignores case, spacing, Unicode form and invisible characters."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return tidy("".join(letter for letter in folded if unicodedata.category(letter) != "Cf"))


def alphabetical(named: object) -> str:
    """A key for sorting, which puts Élise before Farid. SQLite would put her after Zoé."""
    return "".join(
        letter for letter in unicodedata.normalize("NFD", key(str(named))) if not unicodedata.combining(letter)
    )


def validate_name(name: str) -> None:
    if not key(name):
        raise ValidationError(_("Type a name."), code="blank")
    if any(unicodedata.category(letter) == "Cc" or letter in _DIRECTION_OVERRIDES for letter in name):
        raise ValidationError(_("A name cannot hold control characters."), code="invalid")
