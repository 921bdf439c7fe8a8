"""Small workbooks that are costly to read."""

from tests.imports.workbooks import edited, saved, workbook


def _holding(rows):
    return edited(saved(workbook([])), b"<sheetData></sheetData>", b"<sheetData>%s</sheetData>" % rows)


def _listed_again(raw, times):
    again = b"".join(b'<sheet name="S%d" sheetId="%d" r:id="rId1"/>' % (n, n + 2) for n in range(times))
    relationships = b'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
    return edited(edited(raw, b"</sheets>", again + b"</sheets>"), b"<sheets>", b"<sheets %s>" % relationships)


def last_rows():
    """A thousand sheets, each with only its last possible row."""
    return _listed_again(_holding(b'<row r="1048576"><c r="A1048576"><v>1</v></c></row>'), 1_000)


def empty_cells():
    return _holding(b"<row>%s</row>" % (b"<c/>" * 5_000_000))


def far_corners():
    """Two cells, around a rectangle of 70 million."""
    return _holding(b'<row r="1"><c r="A1"><v>1</v></c></row><row r="99999"><c r="ZZ99999"><v>1</v></c></row>')


def endless():
    """A thousand sheets, each of a million empty cells."""
    return _listed_again(_holding(b"<row>%s</row>" % (b"<c/>" * 1_000) * 1_000), 1_000)
