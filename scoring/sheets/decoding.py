"""Text from bytes, in whatever encoding a spreadsheet or an editor saved it."""

import codecs
import re

import charset_normalizer
from django.utils.translation import gettext_lazy as _

from scoring.sheets import problems
from scoring.sheets.options import Report

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# What Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" write. A few names are too little for a general detector.
_WESTERN = ("cp1252", "mac_roman", "cp850")
_USUAL = re.compile(r"[àâäáãåçéèêëîïíôöóõøùûüúñœæß\xa0°–—’«»€]|\b[ÀÂÅÇÉÈÊÎÔÖØÜŒ]|(?<=[A-Z])[ÇÉÈËÏÔ](?![a-z])")
_GUESSED = _("The file is not UTF-8, and was read as %(encoding)s. If the names look wrong, set “encoding”.")


def decode(raw: bytes, encoding: str, report: Report) -> str:
    encoding = encoding or _guess(raw, report)
    try:
        text = raw.decode(encoding)
    except (LookupError, ValueError):
        raise problems.BadEncoding(encoding=encoding) from None
    if "\x00" in text.rstrip("\x00"):
        raise problems.Unreadable
    return text.removeprefix("\ufeff").rstrip("\x00\x1a")


def _guess(raw: bytes, report: Report) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    if raw[:200].count(0) > len(raw[:200]) // 3:
        return "utf-16-le" if raw[1:200:2].count(0) > raw[:200:2].count(0) else "utf-16-be"
    try:
        raw.decode()
    except UnicodeDecodeError:
        return _legacy(raw, report)
    return "utf-8"


def _legacy(raw: bytes, report: Report) -> str:
    usual = {encoding: len(_USUAL.findall(raw.decode(encoding, "replace"))) for encoding in _WESTERN}
    best = max(_WESTERN, key=usual.__getitem__)
    plausible = usual[best] == len(re.findall(rb"[\x80-\xff]", raw))
    if re.search(rb"[\x80-\xff]{4}", raw) and (detected := charset_normalizer.from_bytes(raw).best()):
        best, plausible = detected.encoding, False
    if best != "cp1252" or not plausible:
        report.warn("encoding_guessed", _GUESSED, encoding=best, option="encoding")
    return best
