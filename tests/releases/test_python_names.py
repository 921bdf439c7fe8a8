"""Names that programs and migrations import. Add a release's new ones to the file, and never take any out."""

import json
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

RELEASED = json.loads(Path(__file__).with_name("python_names.json").read_text("utf-8"))


@pytest.mark.parametrize("module", RELEASED)
def test_released_names_can_still_be_imported(module):
    for name in RELEASED[module].split():
        assert attrgetter(name)(import_module(module)) is not None
