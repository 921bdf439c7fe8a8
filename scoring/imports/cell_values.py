"""Reading one cell as a score, a date or a label. Every cell is text by now, whatever the file's format."""

import re
import unicodedata
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from rami.text.dates import YEARS

_DASHES = str.maketrans(dict.fromkeys("−‐‑‒–—―", "-"))
_ABSENT = {"", "-", "--", "/", ".", "x", "abs", "absent", "absente", "na", "n/a", "nan", "null", "none", "dnp"}
_UNITS = {"score", "points", "pts"}
_UNITS_AND_SUMS = _UNITS | {"total", "cumul", "round", "manche", "#"}
_DIGITS = r"(?P<digits>\d{1,9}|\d \d{3})(?:[.,]0{1,2})?"
_SCORE = re.compile(rf"(?P<open>\()?(?P<sign>[-+])? ?{_DIGITS}(?(open)\)|(?P<after>-)?)(?: ?(?:pts?|points?))?", re.A)
_EXPONENT = re.compile(r"[-+]?\d(?:[.,]\d{1,15})?e\+?0?\d", re.A)
# A mistyped score, a formula, or a formula's error.
_SLIP = re.compile(r"[-+(]?\d[\d.,]*(?:[a-z:]|\)| ?[^\w\s:/]{1,3}| ?\(.*\)|\+[\d+-]+)?|=[a-z\d(-].*|#[a-z/0]+[!?]")
_RULE = re.compile(r"[-=_*~+|:`\u2500-\u257f ]*")
_TOTAL = re.compile(
    r"(?:(?:grand|sous|sub|score|final)[- ]?)?"
    r"(?:total|totals|totaux|tot|sum|somme|cumul|final|resultat|result)\b.*|[=σ∑]|(?:scores?|points) ?:?"
)
_PLAIN_TOTAL = re.compile(r"(?:(?:grand|sous|sub)[- ]?)?(?:total|totals|totaux)(?: general)? ?:?")
_SUMMARY = re.compile(
    r"(?:average|avg|mean|moyenne|moy|median|mediane|minimum|maximum|best|worst|meilleur|pire|wins?|victoires?|"
    r"winner|gagnante?|vainqueur|rank|ranking|rang|classement|place|position|ecart|diff|difference|reste|remaining|"
    r"to go|target|objectif)\b.{0,16}"
)
_ORDINAL = re.compile(r"[a-z#°. ]{0,10}(\d{1,9})(?:[.,]0|[.):]| :|e|er|ere|eme|st|nd|rd|th)?", re.A)
_MONTHS = [
    "january janvier",
    "february fevrier",
    "march mars",
    "april avril",
    "may mai",
    "june juin",
    "july juillet",
    "august aout",
    "september septembre",
    "october octobre",
    "november novembre",
    "december decembre",
]
_TIME = re.compile(r"[ t,]+(?:a |at |- )?\d{1,2}(?::\d{2}| ?h(?![a-z])| ?[ap]m\b).*")
_MATCH_NUMBER = re.compile(r"\W*(?:game|match|jeu|partie|session|seance|soiree)(?: ?(?:n°|no\.?|#))? ?\d{1,4}\b")
_DATE_IN_FIGURES = re.compile(r"\b\d{1,4}([/.-])\d\d?\1\d{2,4}\b|\b\d{8}\b")
_NOT_WHEN_PLAYED = re.compile("print|imprim|updat|export|mis a jour|since|depuis")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Lower case, with no accents and plain dashes and spaces."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_DASHES)
    return " ".join("".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf")).split())


@lru_cache(maxsize=8192)
def is_absent(text: str) -> bool:
    return fold(text) in _ABSENT


@lru_cache(maxsize=8192)
def score(text: str) -> int | None:
    """Parse `30`, `+30`, `−30`, `(30)` or `30.0`. None for a non-score, such as `1,200`, which is 1.2 in French."""
    folded = fold(text).lstrip("'")
    if _EXPONENT.fullmatch(folded):
        number = float(folded.replace(",", "."))
        return int(number) if number.is_integer() else None
    found = _SCORE.fullmatch(folded)
    if found is None or (found["sign"] and found["after"]):
        return None
    points = int(found["digits"].replace(" ", ""))
    return -points if found["open"] or found["after"] or found["sign"] == "-" else points


@lru_cache(maxsize=8192)
def looks_numeric(text: str) -> bool:
    """Whether a cell is a score or a faulty one: `12.5`, `1O`, `30 (out)`, a formula or a formula's error."""
    return (score(text) is not None or bool(_SLIP.fullmatch(fold(text[:60])))) and not day(text)


def is_word(text: str) -> bool:
    """Whether a cell could be a name or a title: it has letters of any script, or an emoji."""
    return not looks_numeric(text) and any(unicodedata.category(each) in ("Lu", "Ll", "Lo", "So") for each in text)


@lru_cache(maxsize=8192)
def ordinal(text: str) -> int | None:
    """The number in `3`, `3.`, `#3` or `Round 3`."""
    found = _ORDINAL.fullmatch(fold(text))
    return int(found[1]) if found else score(text)


def is_divider(cells: list[str]) -> bool:
    """Whether the row is a horizontal line, such as `-----`."""
    return any(len(cell) > 2 for cell in cells) and all(_RULE.fullmatch(cell.translate(_DASHES)) for cell in cells)


@lru_cache(maxsize=8192)
def says_total(text: str) -> bool:
    return len(text) <= 24 and bool(_TOTAL.fullmatch(fold(text)))


@lru_cache(maxsize=8192)
def says_only_total(text: str) -> bool:
    """Whether a cell is just "Total" or the like. "Final" or "total disaster" could be a match's name or a note."""
    return len(text) <= 24 and bool(_PLAIN_TOTAL.fullmatch(fold(text)))


@lru_cache(maxsize=8192)
def says_summary(text: str) -> bool:
    return len(text) <= 32 and bool(_SUMMARY.fullmatch(fold(text)))


def are_units(cells: list[str]) -> bool:
    """Whether the cells are a second row of titles under the names, such as "Score, Total, Score, Total"."""
    return any(fold(cell) in _UNITS for cell in cells) and all(fold(cell) in _UNITS_AND_SUMS for cell in cells)


class Day(NamedTuple):
    """A date as read day first and month first. They are equal where the text leaves no doubt."""

    day_first: date | None
    month_first: date | None


@lru_cache(maxsize=8192)
def day(text: str, *, serial: bool = False) -> Day | None:
    """Parse a date, or return None. With `serial`, also accept a spreadsheet's serial number for a date."""
    folded = _TIME.sub("", fold(text[:60]))
    if serial and re.fullmatch(r"[2-6]\d{4}(?:[.,]\d+)?", folded, re.A):
        return _sure(_SPREADSHEET_EPOCH + timedelta(int(folded[:5])))
    numbers = re.findall(r"\d+", re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", folded), re.A)
    # Take the last word that could be a month: an earlier "mar" may be "mardi", Tuesday in French.
    month = next(filter(None, map(_month, reversed(re.findall("[a-z]{3,}", folded)))), None)
    if month and len(numbers) == 2:
        number, year = numbers[::-1] if len(numbers[0]) == 4 else numbers
        return _sure(_date(year, month, number))
    if len(numbers) != 3 or not re.fullmatch(r"(?:[a-z]+[., ]+){0,2}[\d/.\- ]+", folded):
        return None
    if len(numbers[0]) == 4:
        return _sure(_date(numbers[0], int(numbers[1]), numbers[2]))
    first, second, year = numbers
    both = Day(_date(year, int(second), first), _date(year, int(first), second))
    return both if any(both) else None


def date_in(text: str) -> str:
    """The date in a heading such as "Game 1 - 14/03/2024", if it has one. "Printed on 3 May 2026" has none."""
    folded = fold(text[:120])
    in_figures = _DATE_IN_FIGURES.search(folded)
    parts = (in_figures[0] if in_figures else "", folded, _MATCH_NUMBER.sub("", folded))
    return "" if _NOT_WHEN_PLAYED.search(folded) else next(filter(day, parts), "")


def is_heading(text: str) -> bool:
    """Whether the text opens a match, with its date or a name like "Game 2"."""
    return bool(_MATCH_NUMBER.match(fold(text[:120])) or date_in(text))


def as_typed(text: str) -> str:
    """Without the apostrophe that our export puts before anything that looks like a formula."""
    return re.sub(r"^'(?=['=+\-@])", "", text) if text.startswith("'") else text


def is_month(word: str) -> bool:
    return len(word) > 2 and _month(fold(word)) is not None


def _sure(found: date | None) -> Day | None:
    return Day(found, found) if found else None


def _month(word: str) -> int | None:
    months = [n for n, names in enumerate(_MONTHS, 1) if any(name.startswith(word) for name in names.split())]
    return months[0] if len(months) == 1 else None


def _date(year: str, month: int, number: str) -> date | None:
    if len(year) not in (2, 4):
        return None
    # A two-digit year is in the last hundred years, since a score sheet is not from the future.
    latest = date.today().year + 1  # noqa: DTZ011
    full = int(year) if len(year) == 4 else latest - (latest - int(year)) % 100
    try:
        return date(full, month, int(number)) if full in YEARS else None
    except (ValueError, OverflowError):
        return None
