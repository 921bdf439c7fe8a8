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


def test_it_plays_every_combination_and_not_only_pairs(monkeypatch):
    # Fewer options than the real run has, or each new one would double this test.
    monkeypatch.setattr(soak, "PLAY_OPTIONS", ("no_throw_back", "must_use_top_discard", "empty_stock"))
    monkeypatch.setattr(soak, "DEAL_OPTIONS", ("jokers_per_deck",))
    set_ups = soak.set_ups.__wrapped__(0)
    assert len({(seats, *options.values()) for seats, options in set_ups}) == 7 * 2 * 2 * 3 * 4


def test_by_default_no_set_up_is_left_out(monkeypatch, capsys):
    monkeypatch.setattr(soak, "set_ups", lambda seed: range(30_000))
    monkeypatch.setattr(soak, "soak_one", lambda seed, number: soak.Outcome(number))
    assert soak.main([]) == 0
    assert "30,000 of 30,000 set-ups" in capsys.readouterr().out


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
