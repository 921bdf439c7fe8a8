"""What the benchmarks' players choose at a digital table."""

from random import Random
from typing import Any

# The target is too far for a game to end while it is measured.
NEW_GAME = {"humans": 2, "rules": {"target": 10_000}}


def _eagerness(action: dict[str, Any]) -> int:
    if "cards" in action or action.get("play"):
        return 2
    return 0 if action["type"] == "draw_discard" or action.get("card") == "JK" else 1


def move(view: dict[str, Any], rng: Random) -> dict[str, Any]:
    """A request with one action. It plays cards when it can and else draws from the stock, so that rounds end."""
    action = max(view["legal_actions"], key=lambda action: (_eagerness(action), rng.random()))
    return {"actions": [action], "version": view["version"]}
