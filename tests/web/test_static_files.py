import re
from pathlib import Path

SCRIPTS = sorted((Path(__file__).parents[2] / "rami/static").rglob("*.js"))


def test_no_script_nests_template_literals():
    """The minifier would take the inner one for code, and drop its spaces."""
    assert SCRIPTS
    assert [path.name for path in SCRIPTS if re.search(r"\$\{(?:[^{}]|\{[^{}]*\})*`", path.read_text("utf-8"))] == []
