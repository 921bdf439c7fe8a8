"""A game in progress outlives the release that stored its round."""

import pytest

from rami.engine import deal, writing
from rami.rules import Rules

ROUND = deal(Rules(), players=2, dealer=1, secret="0" * 64)
# Never edit a line: a change of shape is a new format, with a step in `writing.UPGRADES`.
KEYS = {
    1: "format secret dealer turn hands known stock discard_pile melds phase locked idle_turns reshuffles ended",
    2: "format secret dealer turn hands known stock discard_pile melds phase locked idle_turns reshuffles ended "
    "discarder",
}


def test_the_shape_changes_only_with_the_format():
    assert list(writing.write_round(ROUND)) == KEYS[writing.STATE_FORMAT].split()


def test_a_round_of_format_1_is_read():
    written = writing.write_round(ROUND)
    assert writing.read_round({key: written[key] for key in KEYS[1].split()} | {"format": 1}, Rules()) == ROUND


def test_an_earlier_format_goes_through_each_later_step_in_order(monkeypatch):
    today = writing.STATE_FORMAT
    stored = writing.write_round(ROUND)
    steps = {
        today: lambda data: data | {"idle_turns": 2},
        today + 1: lambda data: data | {"idle_turns": 10 * data["idle_turns"]},
    }
    monkeypatch.setattr(writing, "UPGRADES", writing.UPGRADES | steps)
    monkeypatch.setattr(writing, "STATE_FORMAT", today + 2)
    assert writing.read_round(stored, Rules()) == ROUND._replace(idle_turns=20)
    assert writing.read_round(stored | {"format": today + 1, "idle_turns": 3}, Rules()).idle_turns == 30
    assert writing.upgraded(stored)["format"] == today + 2
    assert stored == writing.write_round(ROUND) | {"format": today}


@pytest.mark.parametrize("unknown", [0, writing.STATE_FORMAT + 1])
def test_an_unknown_format_is_refused(unknown):
    with pytest.raises(ValueError, match=str(unknown)):
        writing.read_round(writing.write_round(ROUND) | {"format": unknown}, Rules())
