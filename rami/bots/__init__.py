"""Computer players: a seat's view in, one action out."""

from collections.abc import Callable

from rami.bots import easy
from rami.engine import Action, View

Bot = Callable[[View], Action]

BOTS: dict[str, Bot] = {"easy": easy.choose}
