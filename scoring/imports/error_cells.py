"""Cells that python-calamine reads as blanks: errors such as #REF!, and formulas with no saved result.

A blank score means that the player sat out, so these cells are turned into text, which the importer then refuses.
"""

import io
import re
import zipfile
from xml.parsers import expat

from scoring.imports import problems

MOST_UNPACKED = 64 * 1024 * 1024  # bytes, against zip bombs
# In these patterns, a tag may have a namespace prefix.
_ERROR = re.compile(rb"""(<(?:\w+:)?c\s[^<>]*?\bt=["'])e(?=["'])""")
_UNCALCULATED = re.compile(
    rb"<((?:\w+:)?)c\b([^<>]*+)(?<!/)>\s*<\1f\b[^<>]*?(?:/>|>([^<]*)</\1f>)\s*(?:<\1v\s*/>|<\1v></\1v>)?\s*</\1c>"
)
_ODS_ERROR = re.compile(rb' office:string-value=""([^<>]*?) calcext:value-type="error"')
_TYPE = re.compile(rb"""\st=["'](\w*)["']""")
# From column AAA on. Calamine stores every cell of the rectangle in use, so one jotting out there takes gigabytes.
_FAR_RIGHT = re.compile(rb"""<((?:\w+:)?)c r=["'][A-Z]{3}[^<>]*+(?<!/)>(?:[^<]++|<(?!/?\1c\b))*+</\1c>""")


def made_visible(raw: bytes) -> bytes:
    """The workbook with those cells as text, and without jottings far to the right of any table."""
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(raw)) as source, zipfile.ZipFile(output, "w") as target:
        # zipfile never yields more than a member's stated size, so the sum is a true bound.
        if sum(member.file_size for member in source.infolist()) > MOST_UNPACKED:
            raise problems.TooBigUnpacked(mib=MOST_UNPACKED // 2**20)
        if not {"[Content_Types].xml", "content.xml"} & set(source.namelist()):
            raise problems.Unreadable
        for name in dict.fromkeys(source.namelist()):
            part = source.read(name)
            is_sheet = b"sheetData" in part or name == "content.xml"
            target.writestr(name, _sheet(_ODS_ERROR.sub(rb"\1", part)) if is_sheet else part)
    return output.getvalue()


def _sheet(xml: bytes) -> bytes:
    # Raises if the XML is damaged. Calamine reads on past some damage, and could put cells in the wrong row.
    expat.ParserCreate().Parse(xml, True)
    # Each search for a few bytes spares most workbooks a much slower pass.
    if re.search(rb"""r=["'][A-Z]{3}""", xml):
        xml = _FAR_RIGHT.sub(b"", xml)
    if re.search(rb"f[ >/]", xml):
        xml = _UNCALCULATED.sub(_formula_as_text, xml)
    return _ERROR.sub(rb"\1str", xml) if re.search(rb"""t=["']e["']""", xml) else xml


def _formula_as_text(cell: re.Match[bytes]) -> bytes:
    prefix, attributes, formula = cell.groups()
    if _TYPE.findall(attributes) == [b"str"]:
        return cell[0]  # it was calculated, and its result is the empty text
    value = b"<%sv>=%s</%sv>" % (prefix, formula or b"", prefix)
    return b'<%sc%s t="str">%s</%sc>' % (prefix, _TYPE.sub(b"", attributes), value, prefix)
