import subprocess
import sys

import pytest

from benchmarks import soak
from rami.engine import step
from tests.engine import random_play


def test_it_runs_as_a_script_and_reports_its_rounds():
    """A script's own folder comes first on the path, so an `__init__.py` in this one would hide the real `tests`."""
    done = subprocess.run([sys.executable, soak.__file__, "--rounds", "3"], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert "3 rounds" in done.stdout


@pytest.mark.parametrize(
    ("name", "faulty", "fault"),
    [
        ("legal_actions", lambda view: [], "no legal action"),
        ("step", lambda *args: step(*args)._replace(discard_pile=()), "lost or made"),
        ("step", lambda round_, seat, action: round_, "does not end"),
        ("scores", lambda round_: [], "scores are wrong"),
    ],
)
def test_it_fails_with_its_seed(monkeypatch, capsys, name, faulty, fault):
    monkeypatch.setattr(random_play, name, faulty)
    monkeypatch.setattr(random_play, "most_actions", lambda cards, seats: 600)
    monkeypatch.setattr(soak, "set_ups", lambda seed: [(2, {})])
    assert soak.main(["--rounds", "2", "--seed", "7"]) == 1
    error = capsys.readouterr().err
    assert fault in error
    assert "--seed 7 --first 0" in error
