"""Computer players. Each gets its seat's view, the match's totals and a `Random` independent of the shuffle.

It returns its next actions, up to a draw from the stock or the end of the turn. Asked off turn, it returns a call of
"Rummy!", or nothing.
"""

from collections.abc import Callable, Sequence
from random import Random

from rami.bots import easy, hard, medium
from rami.engine import Action, View

Bot = Callable[[View, Sequence[int], Random], Sequence[Action]]

BOTS: dict[str, Bot] = {"easy": easy.plan, "medium": medium.plan, "hard": hard.plan}
