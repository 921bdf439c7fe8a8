"""Plays for someone whose time has run out, deciding as little for them as it can."""

from rami.bots import easy
from rami.engine import Action, DrawStock, Pass, Phase, View


def choose(view: View) -> Action:
    if view.phase is Phase.DRAW:
        return DrawStock() if view.stock_size else Pass()
    # If the only card left is locked by `no_throw_back`, it cannot be discarded and must be laid off.
    return easy.choose(view) if view.hand == (view.locked,) else easy.throw_away(view)
