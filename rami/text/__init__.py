"""People's text: names, dates, and the encoding of their files."""
