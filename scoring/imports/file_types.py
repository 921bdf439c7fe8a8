"""Telling what kind of file an upload is, and handing it to the reader for that kind."""

from django.utils.translation import gettext_lazy as _

from rami.text import decoding
from rami.web.body_limits import MOST_FILE_BYTES
from scoring.imports import json_export, problems, spreadsheet, text_file, workbook
from scoring.imports.options import Options, Report
from scoring.imports.parsed import ParsedMatch

_ZIP, _OLD_EXCEL, _PDF = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF"
_GUESSED = _("The file is not UTF-8, and was read as %(encoding)s. If the names look wrong, set “encoding”.")


def read(raw: bytes, options: Options, report: Report) -> list[ParsedMatch]:
    if raw.startswith((_OLD_EXCEL, _PDF)):
        raise problems.Unreadable
    if raw.startswith(_ZIP):
        _check_length(raw)
        return spreadsheet.read_rows(workbook.read(raw, options, report), options, report)
    written, encoding = _decode(raw, options.encoding)
    if not encoding:
        raise problems.UnknownEncoding
    if written.lstrip().startswith("{"):
        return json_export.read(raw)
    _check_length(raw)
    if "\x00" in written.rstrip("\x00"):
        raise problems.Unreadable
    if encoding in decoding.LEGACY and not options.encoding:
        report.warn("encoding_guessed", _GUESSED, encoding=encoding, option="encoding")
    return spreadsheet.read_rows(text_file.read(written), options, report)


def _decode(raw: bytes, stated: str) -> tuple[str, str]:
    try:
        return (raw.decode(stated).removeprefix("\ufeff"), stated) if stated else decoding.decode(raw)
    except (LookupError, ValueError):
        raise problems.BadEncoding(encoding=stated) from None


def _check_length(raw: bytes) -> None:
    if len(raw) > MOST_FILE_BYTES:
        raise problems.TooBig(mib=MOST_FILE_BYTES // 2**20)
