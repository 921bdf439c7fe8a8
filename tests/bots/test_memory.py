"""The bots' process gets each view by pickle, and must not remember something new of every one."""

import pickle
from copy import deepcopy
from random import Random

from rami.bots import BOTS, sketch
from rami.engine import plays
from rami.rules import melds
from tests.engine.tables import position

CACHES = (melds.extensions, plays._openings, plays._chains, plays._reach, sketch._openings)
VIEW = position("JK KS 5H|4D 9S", melds="6H 7H 8H|4C 4H 4S").view(0)


def test_a_view_is_still_equal_to_itself_once_pickled_or_copied():
    assert pickle.loads(pickle.dumps(VIEW)) == deepcopy(VIEW) == VIEW


def test_the_same_view_sent_again_adds_nothing_to_the_caches():
    def sizes_after_thinking():
        BOTS["medium"](pickle.loads(pickle.dumps(VIEW)), (0, 0), Random(0))
        return [cache.cache_info().currsize for cache in CACHES]

    first = sizes_after_thinking()
    assert all(first)
    assert sizes_after_thinking() == first
