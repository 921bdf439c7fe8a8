import doctest
from pathlib import Path

import pytest

PAGES = [page for page in (Path(__file__).parents[1] / "docs").glob("*.md") if ">>>" in page.read_text("utf-8")]


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_python_examples(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed
