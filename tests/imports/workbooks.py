"""Writing a workbook, and tampering with it."""

import io
import zipfile

import openpyxl


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def edited(raw, old, new):
    """A workbook with some of its XML replaced."""
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(raw)) as source, zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(
                name, source.read(name).replace(b"<v />", b"<v/>").replace(b"<v></v>", b"<v/>").replace(old, new)
            )
    return output.getvalue()
