"""Turning a file's bytes into text."""

import charset_normalizer

# What Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" write. Allowing every encoding turns Hélène into Hélčne.
LEGACY = ["cp1252", "mac_roman", "cp850"]
UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def decode(raw: bytes) -> tuple[str, str]:
    """The text and its likeliest encoding. Both are empty if no encoding fits."""
    # At the default threshold, a short UTF-8 file with a Unicode minus sign is often taken for Windows-1252.
    best = charset_normalizer.from_bytes(raw, cp_isolation=UNICODE + LEGACY, threshold=0.05).best()
    return ("", "") if best is None else (str(best), best.encoding)
