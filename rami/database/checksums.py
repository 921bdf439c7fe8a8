"""A backup's checksum. It is kept in the SQLite header's two spare fields, so a backup stays one ordinary file."""

import sqlite3
import zlib
from pathlib import Path

from django.utils.translation import gettext as _

HEADER = 100  # bytes
# `PRAGMA application_id` holds the mark, whose digit is this format's number. `PRAGMA user_version` holds a CRC-32.
MARK = b"Rmi1"
_MARK_AT, _CRC_AT = slice(68, 72), slice(60, 64)
# 2 once the file has been opened in WAL mode.
_WRITE_VERSION_AT = 18


def add(path: Path) -> None:
    _write_fields(path, MARK, _crc(path))


def remove(path: Path) -> None:
    _write_fields(path, bytes(4), bytes(4))


def verify(path: Path) -> None:
    """Raise `DatabaseError` if the file has a checksum that does not match."""
    with path.open("rb") as file:
        header = file.read(HEADER)
    # A backup that a server has since used as its database has rightly changed.
    is_backup = header[_MARK_AT] == MARK and header[_WRITE_VERSION_AT] == 1
    if is_backup and header[_CRC_AT] != _crc(path):
        raise sqlite3.DatabaseError(_("its checksum is wrong, so it was damaged or edited after it was made"))


def _crc(path: Path) -> bytes:
    with path.open("rb") as file:
        header = bytearray(file.read(HEADER))
        header[_MARK_AT] = header[_CRC_AT] = bytes(4)
        crc = zlib.crc32(header)
        while chunk := file.read(2**20):
            crc = zlib.crc32(chunk, crc)
    return crc.to_bytes(4)


def _write_fields(path: Path, mark: bytes, crc: bytes) -> None:
    with path.open("rb+") as file:
        for place, value in ((_MARK_AT, mark), (_CRC_AT, crc)):
            file.seek(place.start)
            file.write(value)
