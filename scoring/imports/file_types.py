"""Telling what kind of file an upload is, and handing it to the reader for that kind."""

from django.utils.translation import gettext_lazy as _

from rami.problems import Problem
from rami.text import decoding
from rami.web.body_limits import MOST_FILE_BYTES
from scoring.imports import json_export, problems, spreadsheet, text_file, workbook
from scoring.imports.options import Options
from scoring.imports.parsed import ParsedFile

_ZIP, _OLD_EXCEL, _PDF = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF"
_GUESSED = _("The file is not UTF-8, and was read as %(encoding)s. Check that the names look right.")
_BLANKS = _(
    "Blank scores were read as sitting out. In an .xls file an error such as #REF! looks blank too: check them."
)


def read(raw: bytes, options: Options, name: str = "") -> ParsedFile:
    """A file that is refused comes back too, with the reason in its report and no matches."""
    file = ParsedFile(name)
    try:
        _read(raw, options, file)
    except Problem as problem:
        file.report.refuse(problem)
        file.matches = []
    return file


def _read(raw: bytes, options: Options, file: ParsedFile) -> None:
    if raw.startswith(_PDF):
        raise problems.Unreadable
    if raw.startswith((_ZIP, _OLD_EXCEL)):
        _check_length(raw)
        spreadsheet.read(workbook.read(raw, options, file.report), options, file)
        entries = (each for match in file.matches for round_ in match.rounds for each in round_.entries.values())
        if raw.startswith(_OLD_EXCEL) and any(each.entry.sat_out for each in entries):
            file.report.warn("blanks_in_xls", _BLANKS)
        return
    written, encoding = _decode(raw, options.encoding)
    if not encoding:
        raise problems.UnknownEncoding
    if written.lstrip().startswith("{"):
        file.matches = json_export.read(raw)
        return
    _check_length(raw)
    if "\x00" in written.rstrip("\x00"):
        raise problems.Unreadable
    if encoding in decoding.LEGACY and not options.encoding:
        file.report.warn("encoding_guessed", _GUESSED, encoding=encoding, option="encoding")
    spreadsheet.read(text_file.read(written), options, file)


def _decode(raw: bytes, stated: str) -> tuple[str, str]:
    try:
        return (raw.decode(stated).removeprefix("\ufeff"), stated) if stated else decoding.decode(raw)
    except (LookupError, ValueError):
        raise problems.BadEncoding(encoding=stated) from None


def _check_length(raw: bytes) -> None:
    if len(raw) > MOST_FILE_BYTES:
        raise problems.TooBig(mib=MOST_FILE_BYTES // 2**20)
