from collections import Counter

import pytest

from tests.fuzzing import running


@pytest.mark.parametrize("name", running.TARGETS)
def test_damaged_input_is_read_or_refused(name):
    outcomes = Counter(running.attempt(name, 0, number) for number in range(600))
    # Damage that always ruined the input, or never did, would test little.
    assert 60 < outcomes["read"] < 540
    assert len(outcomes) > 4


def test_a_fault_says_how_to_repeat_it(monkeypatch):
    monkeypatch.setattr(running.cards, "score_round", None)
    with pytest.raises(TypeError, match=r"tests\.fuzzing cards --seed 7 --only \d+"):
        [running.attempt("cards", 7, number) for number in range(100)]
